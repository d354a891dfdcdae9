#pragma once

#include <optional>
#include <vector>

#include <QRectF>

namespace earshot {

/// Records the parts of a view that symbols and labels have taken, so that no label covers another.
class LabelSpace {
public:
    /// Marks a rectangle as taken, whatever is there already.
    void reserve(const QRectF& box) { taken_.push_back(box); }

    bool isFree(const QRectF& box) const;
    /// Takes a rectangle if all of it is free, and returns whether it was.
    bool take(const QRectF& box);
    /// Takes the free rectangle of a size that is nearest to a symbol and inside `within`. Returns nothing only if
    /// there is none.
    std::optional<QRectF> takeNear(const QRectF& symbol, QSizeF size, const QRectF& within);

private:
    std::vector<QRectF> taken_;
};

}  // namespace earshot
