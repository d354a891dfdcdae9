#pragma once

#include <QToolBar>

#include "ui/features/drawing/plan_tool.h"

namespace earshot {

/// The options of the present tool, and those of snapping.
class DrawingBar : public QToolBar {
    Q_OBJECT

public:
    DrawingBar(const Document& document, DrawingOptions& options);

    /// By the name of the tool's action.
    void showFor(const QString& tool);

signals:
    void changed();

private:
    /// With no tools, it is always shown.
    void add(const QStringList& tools, const QString& label, const QString& name, QWidget* field, int width_px);
    void addLength(const QStringList& tools, const QString& label, const QString& name, double& length_m, Range range);
    void addOutlineOptions(const Document& document);
    void addGrid();

    DrawingOptions& options_;
    std::vector<std::pair<QStringList, QAction*>> rows_;
};

}  // namespace earshot
