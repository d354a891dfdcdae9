#pragma once

#include <QKeyEvent>

#include "ui/features/drawing/plan_tool.h"
#include "ui/views/pointer_event.h"

namespace earshot {

/// Holds the editing tool that is in use, the storey that it works on, and what is being typed for it. The plan and the
/// 3D view both pass it their pointer and keys, and both draw its sketch.
class ActiveTool : public QObject {
    Q_OBJECT

public:
    explicit ActiveTool(Document& document);

    PlanContext& context() { return context_; }
    Index storey() const { return context_.storey; }
    bool hasStorey() const { return context_.storey < context_.scene().storeys.size(); }
    /// Goes to another storey. An index that the scene lacks is ignored.
    void setStorey(Index storey);

    PlanTool& tool() const { return *tool_; }
    /// Replaces the tool, and discards any typed text.
    void setTool(std::unique_ptr<PlanTool> tool);
    /// Discards the typed text, or else the tool's operation in progress. Returns false if there was neither.
    bool cancel();

    /// Passes the pointer to the tool, or to `other` if that is given. Nothing happens without a storey.
    void point(PointerEvent::Action action, const PlanPointer& pointer, PlanTool* other = nullptr);
    /// Takes from a view the keys that type a length, take back an input or nudge the selection.
    void takeKeysOf(QObject& view) { view.installEventFilter(this); }

    /// Runs an edit, and keeps the message if it throws InputError.
    void tryOrShowError(const std::function<void()>& work);
    /// Keeps a message until the next click or key.
    void showMessage(const QString& message);
    /// The message for the top of the view, which is usually why the last edit was refused.
    const QString& message() const { return message_; }
    /// The tool's sketch, with the text that is being typed.
    Sketch sketch() const;

signals:
    /// The sketch, the message or the hint may have changed.
    void changed();
    /// The storey has changed, or a scene has been opened.
    void storeyChanged();
    /// Another tool has been chosen.
    void toolChanged();
    /// The tool has done its work, and the Select tool should take over.
    void finished();
    /// The tool asks for a part of the plan to fill the view.
    void framingRequested(const earshot::Box& box);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void start();
    void followSelection();
    /// The storey of the first selected item, or kNone.
    Index storeyOfSelection() const;
    bool isTyping(const QKeyEvent& key) const;
    bool isUndoingInput(const QKeyEvent& key) const;
    /// Returns whether the key was used.
    bool handleKey(const QKeyEvent& key);
    void nudge(Vec2 direction, Qt::KeyboardModifiers modifiers);

    PlanContext context_;
    std::unique_ptr<PlanTool> tool_;
    QString typed_;
    QString message_;
    /// The storey that the selection was on when it was last followed.
    Index followed_storey_ = kNone;
};

}  // namespace earshot
