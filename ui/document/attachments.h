#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include <QImage>

#include "core/geometry/rig.h"
#include "core/geometry/segment_index.h"
#include "core/geometry/solid.h"
#include "core/project/scene.h"

namespace earshot {

/// Throws InputError. A file that is no PDF has one page.
int pageCountOf(const std::filesystem::path& file);
/// On white, upright, and no more than 8,192 pixels each way. Throws InputError.
QImage loadPicture(const std::filesystem::path& file, int page);

/// The pictures and models that a scene names. Each is read once.
class Attachments {
public:
    /// The smallest copy that is at least this wide, or else the whole. Null if it cannot be read.
    QImage picture(const Underlay& underlay, double width_px) const;
    /// Those of a DXF drawing, or of a cut through a model, in the scene. A picture has none.
    std::shared_ptr<const SegmentIndex> lines(const Underlay& underlay) const {
        return linesOf(underlay).content.lines;
    }
    /// Its height over its width; 1 if it cannot be read.
    double aspectOf(const Underlay& underlay) const;
    /// Empty if it cannot be read.
    const Solid& model(const ModelFile& file) const;
    /// Null if it cannot be read.
    std::shared_ptr<const Rig> character(const ModelFile& file) const { return rigOf(file).content; }
    /// A warning for each that cannot be read.
    Problems problemsOf(const Scene& scene) const;

    /// They are read again when they are next wanted.
    void forget() const;

private:
    template <class Content>
    struct Loaded {
        Content content{};
        std::string fault{};
    };

    struct Linework {
        Underlay placed_as{};
        std::shared_ptr<const SegmentIndex> lines = std::make_shared<const SegmentIndex>();
        double aspect = 1;
    };

    const Loaded<Linework>& linesOf(const Underlay& underlay) const;
    /// Each half the size of the last.
    const Loaded<std::vector<QImage>>& copiesOf(const Underlay& underlay) const;
    const Loaded<Solid>& solidOf(const ModelFile& file) const;
    const Loaded<std::shared_ptr<const Rig>>& rigOf(const ModelFile& file) const;

    mutable std::map<std::pair<std::string, int>, Loaded<std::vector<QImage>>> pictures_;
    mutable std::map<std::string, Loaded<Solid>> models_;
    mutable std::map<std::string, Loaded<std::shared_ptr<const Rig>>> rigs_;
    mutable std::map<std::string, Loaded<std::vector<Segment>>> drawings_;
    /// By the underlay's id.
    mutable std::map<std::string, std::optional<Loaded<Linework>>> linework_;
};

}  // namespace earshot
