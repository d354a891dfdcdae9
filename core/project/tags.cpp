#include "core/project/tags.h"

#include <set>

#include "core/base/numbers.h"
#include "core/project/products.h"

namespace earshot {
namespace {

/// The tags of the devices of one kind that can be in a design together.
using TagList = std::vector<std::string*>;

class Tagger {
public:
    Tagger(char letter, int& last) : letter_(letter), last_(last) {}

    /// Numbers a list that has never been tagged from one, in its order.
    void numberAfresh(const TagList& tags) const {
        if (std::ranges::all_of(tags, [](const std::string* tag) { return tag->empty(); })) {
            for (Index i = 0; i < tags.size(); ++i) {
                *tags[i] = letter_ + std::to_string(i + 1);
            }
        }
    }

    void noteNumbers(const TagList& tags) {
        constexpr int kLargest = 99'999'999;
        for (const std::string* tag : tags) {
            const int number = tag->starts_with(letter_) ? parseNumber<int>(tag->substr(1)).value_or(0) : 0;
            last_ = number <= kLargest ? std::max(last_, number) : last_;
        }
    }

    /// Gives the next numbers to those that have no tag or one that is taken, and adds all to `taken`.
    void complete(const TagList& tags, std::set<std::string>& taken) {
        for (std::string* tag : tags) {
            while (tag->empty() || !taken.insert(*tag).second) {
                *tag = letter_ + std::to_string(++last_);
            }
        }
    }

private:
    char letter_;
    int& last_;
};

template <class Device>
TagList tagsOf(std::vector<Device>& devices) {
    TagList tags(devices.size());
    std::ranges::transform(devices, tags.begin(), [](Device& device) { return &device.tag; });
    return tags;
}

/// The devices of one kind that a design or a scenario has of its own.
struct OwnDevices {
    /// The list that it puts in place of the top level's, if it has one.
    std::optional<TagList> list{};
    TagList added{};
};

template <class Device>
OwnDevices ownDevicesOf(Variant& variant, std::string_view key) {
    OwnDevices own;
    for (Change& change : variant.changes) {
        if (change.key == key && change.action == Change::Action::Replace) {
            own.list = tagsOf(change.value.edit().template as<std::vector<Device>>());
        } else if (change.key == key && change.action == Change::Action::Add) {
            own.added.push_back(&change.value.edit().template as<Device>().tag);
        }
    }
    return own;
}

template <class Device>
void tagDevicesOfKind(Project& project, std::vector<Device> Scene::* list, char letter, int& last) {
    std::vector<OwnDevices> all{{tagsOf(project.base.*list)}};
    for (const VariantKind& kind : kVariantKinds) {
        for (Variant& variant : project.*kind.list) {
            all.push_back(ownDevicesOf<Device>(variant, fieldFor(list).key));
        }
    }
    last = std::clamp(last, 0, 999'999'999);
    const bool is_first_time = last == 0;
    Tagger tagger(letter, last);
    for (const OwnDevices& own : all) {
        tagger.numberAfresh(is_first_time ? own.list.value_or(TagList()) : TagList());
        tagger.noteNumbers(own.list.value_or(TagList()));
        tagger.noteNumbers(own.added);
    }
    std::set<std::string> of_base;
    tagger.complete(tagsOf(project.base.*list), of_base);
    for (const OwnDevices& own : std::span(all).subspan(1)) {
        if (own.list || !own.added.empty()) {
            std::set<std::string> taken = own.list ? std::set<std::string>() : of_base;
            tagger.complete(own.list.value_or(TagList()), taken);
            tagger.complete(own.added, taken);
        }
    }
}

}  // namespace

void tagDevices(Project& project) {
    LastTags& last = project.base.documents.last_tags;
    tagDevicesOfKind(project, &Scene::alarms, 'A', last.alarm);
    tagDevicesOfKind(project, &Scene::detectors, 'D', last.detector);
    tagDevicesOfKind(project, &Scene::call_points, 'C', last.call_point);
}

void requireFreeTag(const Scene& scene, const ConstValue& device, const std::string& tag) {
    forEachDevice(scene, [&](const auto& other, ProductKind /*kind*/) {
        if (!tag.empty() && other.tag == tag && device.data() != &other) {
            throw InputError(subjectOf(other), "It has the tag '" + tag + "' already.");
        }
    });
}

}  // namespace earshot
