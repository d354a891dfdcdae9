#pragma once

#include <QToolBar>

#include "ui/features/drawing/plan_tool.h"

namespace earshot {

/// The toolbar above the plan, which edits the options of the current drawing tool and of snapping.
class DrawingBar : public QToolBar {
    Q_OBJECT

public:
    DrawingBar(const Document& document, DrawingOptions& options);

    /// Shows only the options that apply to a tool, given by the object name of its action.
    void showFor(const QString& tool);

signals:
    /// The user has made a choice in one of the drop-down lists.
    void changed();

private:
    /// Adds a labelled field that is shown for the named tools, or always if `tools` is empty.
    void add(const QStringList& tools, const QString& label, const QString& name, QWidget* field, int width_px);
    void addLength(const QStringList& tools, const QString& label, const QString& name, double& length_m, Range range);
    void addOutlineOptions(const Document& document);
    void addGrid();

    DrawingOptions& options_;
    std::vector<std::pair<QStringList, QAction*>> rows_;
};

}  // namespace earshot
