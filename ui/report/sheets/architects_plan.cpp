#include "ui/report/sheets/architects_plan.h"

#include "core/import/area_index.h"
#include "core/import/underlays.h"
#include "ui/document/attachments.h"

namespace earshot {

std::vector<ArchitectsPlan> loadArchitectsPlans(const Scene& scene, Problems& warnings) {
    std::vector<ArchitectsPlan> plans(scene.storeys.size());
    std::vector<std::vector<Segment>> lines(plans.size());
    std::map<std::string, ModelParts> models;
    std::map<std::string, std::vector<Segment>> drawings;
    for (const Underlay& underlay : scene.underlays) {
        const std::string& file = underlay.file.path;
        const Index storey = scene.findStorey(underlay.storey);
        if (storey == kNone || underlay.opacity <= 0) {
            continue;
        }
        try {
            if (isModelUnderlay(underlay)) {
                const ModelParts& model = models.contains(file) ? models[file] : models[file] = loadUnderlayModel(file);
                std::ranges::copy(planLinesOf(model, underlay), std::back_inserter(lines[storey]));
            } else if (isVectorUnderlay(underlay)) {
                const auto& all = drawings.contains(file) ? drawings[file] : drawings[file] = loadDrawingLines(file);
                std::ranges::copy(placedLines(all, boundsOfLines(all), underlay), std::back_inserter(lines[storey]));
            } else {
                plans[storey].pictures.emplace_back(
                    underlay, loadPicture(file, underlay.page).convertToFormat(QImage::Format_Grayscale8));
            }
        } catch (const InputError& error) {
            warnings.warn(subjectOf(underlay), "It is left off the drawings. " + error.problem().message);
        }
    }
    for (Index storey = 0; storey < plans.size(); ++storey) {
        plans[storey].lines = SegmentIndex(std::move(lines[storey]));
    }
    return plans;
}

}  // namespace earshot
