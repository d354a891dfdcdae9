#include "core/project/project_snapshot.h"

#include <tuple>
#include <utility>

namespace earshot {
namespace {

/// A list whose elements, or whose whole, may be shared with other lists.
template <class Element>
class SharedList {
public:
    SharedList() = default;
    /// An edit leaves the others in order, so each element is sought at the same distance from either end of `earlier`.
    SharedList(std::vector<Element> list, const SharedList& earlier) {
        const Elements& before = earlier.all();
        Elements own;
        own.reserve(list.size());
        for (Index i = 0; i < list.size(); ++i) {
            const auto is_at = [&](Index place) { return place < before.size() && *before[place] == list[i]; };
            const std::array places{i, i + before.size() - list.size()};
            const auto place = std::ranges::find_if(places, is_at);
            own.push_back(place != places.end() ? before[*place] : std::make_shared<const Element>(std::move(list[i])));
        }
        elements_ = own == before ? earlier.elements_ : std::make_shared<const Elements>(std::move(own));
    }

    std::vector<Element> list() const {
        std::vector<Element> copies;
        copies.reserve(all().size());
        for (const std::shared_ptr<const Element>& element : all()) {
            copies.push_back(*element);
        }
        return copies;
    }

private:
    using Elements = std::vector<std::shared_ptr<const Element>>;
    const Elements& all() const {
        static const Elements none;
        return elements_ ? *elements_ : none;
    }

    std::shared_ptr<const Elements> elements_;
};

/// Some of the lists of an object, which are moved out of it and later copied back.
template <auto... Members>
class SharedLists {
    template <class Owner, class Element>
    static SharedList<Element> sharedOf(std::vector<Element> Owner::* member);

public:
    template <class Owner>
    void takeFrom(Owner& owner, const SharedLists& earlier) {
        std::apply([&](const auto&... before) { lists_ = {{std::exchange(owner.*Members, {}), before}...}; },
                   earlier.lists_);
    }
    template <class Owner>
    void copyTo(Owner& owner) const {
        std::apply([&owner](const auto&... own) { ((owner.*Members = own.list()), ...); }, lists_);
    }

private:
    std::tuple<decltype(sharedOf(Members))...> lists_;
};

using StoreyLists = SharedLists<&Storey::rooms, &Storey::doors>;
using SceneLists = SharedLists<&Scene::storeys, &Scene::stairs, &Scene::alarms, &Scene::groups, &Scene::detectors,
                               &Scene::call_points, &Scene::sprinklers, &Scene::obstacles, &Scene::windows,
                               &Scene::signs, &Scene::zones, &Scene::circuits, &Scene::compartments, &Scene::imported>;
using ProjectLists = SharedLists<&Project::designs, &Project::scenarios>;

}  // namespace

struct ProjectSnapshot::Parts {
    std::vector<StoreyLists> storeys{};
    SceneLists scene{};
    ProjectLists variants{};
    SharedLists<&Documents::revisions> documents{};
    /// The project without those lists.
    Project rest{};
};

ProjectSnapshot::ProjectSnapshot(Project project, const ProjectSnapshot* earlier) {
    static const Parts none;
    const Parts& before = earlier != nullptr ? *earlier->parts_ : none;
    Parts parts;
    for (Storey& storey : project.base.storeys) {
        const Index number = parts.storeys.size();
        parts.storeys.emplace_back().takeFrom(storey,
                                              number < before.storeys.size() ? before.storeys[number] : StoreyLists());
    }
    parts.scene.takeFrom(project.base, before.scene);
    parts.documents.takeFrom(project.base.documents, before.documents);
    parts.variants.takeFrom(project, before.variants);
    parts.rest = std::move(project);
    parts_ = std::make_shared<const Parts>(std::move(parts));
}

Project ProjectSnapshot::project() const {
    Project project = parts_->rest;
    parts_->variants.copyTo(project);
    parts_->scene.copyTo(project.base);
    parts_->documents.copyTo(project.base.documents);
    for (Index i = 0; i < parts_->storeys.size(); ++i) {
        parts_->storeys[i].copyTo(project.base.storeys[i]);
    }
    return project;
}

}  // namespace earshot
