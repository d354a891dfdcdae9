#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include <QImage>

#include "core/geometry/rig.h"
#include "core/geometry/segment_index.h"
#include "core/geometry/triangle_mesh.h"
#include "core/project/scene.h"
#include "ui/document/building_models.h"

namespace earshot {

/// Returns the number of pages in a PDF file, or 1 for any other file. Throws InputError if it cannot be read.
int pageCountOf(const std::filesystem::path& file);
/// Loads an image, or one page of a PDF file (counted from 1), upright on a white background and at most 8,192 pixels
/// each way. Throws InputError.
QImage loadPicture(const std::filesystem::path& file, int page);

/// Caches the images, drawings and 3D models that a scene refers to, so that each file is read once.
class Attachments {
public:
    /// Returns the smallest copy of an underlay's image that is at least `width_px` wide, or the full image if none is.
    /// The image is null if the file cannot be read.
    QImage picture(const Underlay& underlay, double width_px) const;
    /// Returns the lines of a DXF underlay, or of a horizontal section through a model, in scene coordinates. An image
    /// has no lines, nor has a model until it has been read.
    std::shared_ptr<const SegmentIndex> lines(const Underlay& underlay) const {
        return linesOf(underlay).content.lines;
    }
    /// Returns an underlay's height divided by its width, or 1 if it cannot be read.
    double aspectOf(const Underlay& underlay) const;
    /// Returns the 3D model in a file, which is empty if the file cannot be read.
    const TriangleMesh& model(const ModelFile& file) const;
    /// Returns the reader of the underlays that are 3D models.
    BuildingModels& buildingModels() const { return building_models_; }
    /// Returns the animated character in a file, or null if the file cannot be read.
    std::shared_ptr<const Rig> character(const ModelFile& file) const { return rigOf(file).content; }
    /// Returns a warning for each file of the scene that is missing or cannot be read. It reads no underlay that is a
    /// 3D model.
    Problems problemsOf(const Scene& scene) const;

    /// Empties the cache, so that each file is read again when it is next needed.
    void clearCache() const;

private:
    /// The content of a file, or the reason why it could not be loaded.
    template <class Content>
    struct Loaded {
        Content content{};
        std::string error_text{};
    };

    struct Linework {
        Underlay placed_as{};
        std::shared_ptr<const SegmentIndex> lines = std::make_shared<const SegmentIndex>();
        double aspect = 1;
        /// The 3D model that the lines are a section of, if they are.
        std::shared_ptr<const ModelParts> model{};
    };

    std::string errorOf(const Underlay& underlay) const;
    const Loaded<Linework>& linesOf(const Underlay& underlay) const;
    /// Returns the image at full size, followed by copies that are each half the size of the one before.
    const Loaded<std::vector<QImage>>& mipmapsOf(const Underlay& underlay) const;
    const Loaded<TriangleMesh>& solidOf(const ModelFile& file) const;
    const Loaded<std::shared_ptr<const Rig>>& rigOf(const ModelFile& file) const;

    mutable std::map<std::pair<std::string, int>, Loaded<std::vector<QImage>>> pictures_;
    mutable std::map<std::string, Loaded<TriangleMesh>> models_;
    mutable std::map<std::string, Loaded<std::shared_ptr<const Rig>>> rigs_;
    mutable std::map<std::string, Loaded<std::vector<Segment>>> drawings_;
    mutable BuildingModels building_models_;
    /// The key is the underlay's id.
    mutable std::map<std::string, std::optional<Loaded<Linework>>> linework_;
};

}  // namespace earshot
