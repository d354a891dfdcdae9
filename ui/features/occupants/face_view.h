#pragma once

#include <QWidget>

#include "ui/features/occupants/face.h"

namespace earshot {

/// A small widget that shows an occupant's facial expression.
class FaceView : public QWidget {
public:
    FaceView() { setFixedSize(84, 96); }

    const FaceShape& face() const { return face_; }
    /// Shows another expression.
    void setFace(const FaceShape& face) {
        face_ = face;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintFace(painter, rect(), face_);
    }

private:
    FaceShape face_ = blendedFace(0, 0);
};

}  // namespace earshot
