#include "ui/views/label_space.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace earshot {

bool LabelSpace::isFree(const QRectF& box) const {
    return std::ranges::none_of(taken_, [&box](const QRectF& other) { return other.intersects(box); });
}

bool LabelSpace::take(const QRectF& box) {
    const bool is_free = isFree(box);
    if (is_free) {
        reserve(box);
    }
    return is_free;
}

// It tries rings of places round the symbol, each from the right and then to either side in turn.
std::optional<QRectF> LabelSpace::takeNear(const QRectF& symbol, QSizeF size, const QRectF& within) {
    const double step_px = size.height() / 2;
    const auto rings = static_cast<int>(std::hypot(within.width(), within.height()) / step_px);
    for (int ring = 0; ring < rings; ++ring) {
        const QSizeF reach = (symbol.size() + size) / 2 + QSizeF(1, 1) * (0.5 + ring * step_px);
        QRectF searched({}, 2 * reach + size);
        searched.moveCenter(symbol.center());
        LabelSpace near;
        std::ranges::copy_if(taken_, std::back_inserter(near.taken_),
                             [&searched](const QRectF& other) { return other.intersects(searched); });
        const int places = 16 + 4 * ring;
        for (int place = 0; place < places; ++place) {
            const int turn = place % 2 == 0 ? place / 2 : -(place + 1) / 2;
            const QPointF way(std::cos(2 * std::numbers::pi * turn / places),
                              std::sin(2 * std::numbers::pi * turn / places));
            QRectF box({}, size);
            box.moveCenter(symbol.center() + QPointF(way.x() * reach.width(), way.y() * reach.height()) /
                                                 std::max(std::abs(way.x()), std::abs(way.y())));
            if (within.contains(box) && near.isFree(box)) {
                reserve(box);
                return box;
            }
        }
    }
    return std::nullopt;
}

}  // namespace earshot
