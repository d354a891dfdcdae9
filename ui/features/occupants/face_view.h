#pragma once

#include <QWidget>

#include "ui/features/occupants/face.h"

namespace earshot {

class FaceView : public QWidget {
public:
    FaceView() { setFixedSize(84, 96); }

    const FaceShape& face() const { return face_; }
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
