#pragma once

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>

#include "ui/features/drawing/drawing_bar.h"
#include "ui/features/drawing/plan_view.h"

namespace earshot {

/// The plan's tools, its storeys and its underlays.
class DrawActions : public QObject {
    Q_OBJECT

public:
    DrawActions(Document& document, PlanView& plan, DrawingBar& bar);

    void addTo(QMenu& draw_menu, QMenu& view_menu, QToolBar& toolbar);
    const QList<QAction*>& storeyActions() const { return storey_actions_; }
    /// All that belong to the plan alone.
    const QList<QAction*>& all() const { return all_; }

    /// Carries a fragment by its origin, to be put down once or many times.
    void stamp(const Scene& fragment, bool is_once);
    /// Under the present storey. It then asks for the scale.
    void addUnderlay(const std::filesystem::path& file);

signals:
    /// The stamp is no longer the tool.
    void toolChosen();

private:
    QAction* add(const QString& name, const QString& text, const QKeySequence& shortcut,
                 const std::function<void()>& work);
    void addTool(const QString& name, const QString& text, Qt::Key key,
                 std::unique_ptr<PlanTool> (*make)(PlanContext&));
    void addStoreyActions();
    void editStorey(const QString& text, const std::function<Index(Scene&, Index)>& change);
    void escape();
    void showStoreys();
    void goToStorey(Index storey);

    Document& document_;
    PlanView& plan_;
    DrawingBar& bar_;
    QActionGroup* tools_ = new QActionGroup(this);
    QList<QAction*> storey_actions_;
    QList<QAction*> all_;
    QComboBox* storeys_;
};

}  // namespace earshot
