#include "core/building/open_doors.h"

#include "core/base/hash.h"

namespace earshot {

OpenDoors::OpenDoors(std::vector<bool> is_open) {
    for (Index portal = 0; portal < is_open.size(); ++portal) {
        hash_ = is_open[portal] ? Hash().addWord(hash_).addWord(portal).value() : hash_;
    }
    is_open_ = std::make_shared<const std::vector<bool>>(std::move(is_open));
}

}  // namespace earshot
