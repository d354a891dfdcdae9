#include "ui/document/building_models.h"

#include <utility>

#include "core/base/problem.h"
#include "core/import/underlays.h"
#include "ui/widgets/post_to_thread.h"

namespace earshot {

std::shared_ptr<const ModelParts> BuildingModels::find(const std::string& path) {
    if (const auto known = outcomes_.find(path); known != outcomes_.end()) {
        return known->second.model;
    }
    if (std::exchange(is_reading_, true)) {
        return nullptr;
    }
    job_.submit([this, path, generation = generation_](const std::stop_token& cancelled) {
        Outcome outcome;
        try {
            outcome.model = std::make_shared<const ModelParts>(loadUnderlayModel(path, cancelled));
        } catch (const InputError& error) {
            outcome.error_text = error.problem().message;
        } catch (const std::exception& error) {
            outcome.error_text = std::string("Earshot failed on it: ") + error.what();
        }
        postToThread(this, [this, path, generation, outcome] {
            if (generation == generation_) {
                outcomes_[path] = outcome;
                is_reading_ = false;
                emit read();
            }
        });
    });
    return nullptr;
}

std::string BuildingModels::errorOf(const std::string& path) const {
    const auto known = outcomes_.find(path);
    return known != outcomes_.end() ? known->second.error_text : std::string();
}

void BuildingModels::clear() {
    job_.cancel();
    ++generation_;
    is_reading_ = false;
    outcomes_.clear();
}

}  // namespace earshot
