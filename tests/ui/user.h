#pragma once

#include <QAbstractItemView>
#include <QDialog>
#include <QMessageBox>

#include "ui/shell/main_window.h"

namespace earshot::test {

/// Someone at the main window. Their mouse is the X server's own, moved by xdotool, and they see the screen's pixels.
/// Points are in screen pixels. What they cannot find or wait for throws, which fails the test.
class User {
public:
    /// At the start page.
    explicit User(QSize window_px = {1500, 940});
    explicit User(const std::filesystem::path& scene);

    MainWindow& window() { return window_; }
    const Scene& scene() { return window_.document().scene(); }
    const Snapshot& snapshot() { return *window_.run().snapshot(); }

    /// A name that starts with a slash is the path of a property's editor.
    template <class T>
    T& find(const QString& name) {
        // Qt's own search takes only classes that have Q_OBJECT.
        for (QObject* named :
             name.startsWith('/') ? QObjectList{findEditor(name)} : window_.findChildren<QObject*>(name)) {
            if (auto* found = dynamic_cast<T*>(named)) {
                return *found;
            }
        }
        throw std::runtime_error("Nothing is named " + name.toStdString());
    }

    /// Returns the editor of a property that is on show, unfolding the inspector's sections to find it, or null.
    QWidget* findEditor(const QString& path);

    static void waitFor(const char* what, const std::function<bool()>& is_so);
    /// Until the world, the map and the run have caught up with the scene.
    void settle();

    static void moveTo(QPoint point);
    static void press(int button = 1);
    static void release(int button = 1);
    static void click(QPoint point, int button = 1);
    static void doubleClick(QPoint point);
    static void controlClick(QPoint point);
    static void drag(QPoint from, QPoint to, int button = 1);
    /// Brings its tab to the front, expands its section, and scrolls to it.
    static void reveal(QWidget& widget);
    static void clickWidget(QWidget& widget);
    /// Clicks a button, and waits until any dialog that it opens has closed.
    void pressButton(const QString& name);
    /// Clicks its button in the toolbar or a panel.
    void clickAction(const QString& name);
    void choose(const QString& combo_box, const QString& item);
    /// Clicks items in a checklist, and then closes it.
    void tick(const QString& checklist, const QStringList& items);
    /// Selects an item, and waits until the inspector shows it.
    void select(const Item& item);
    void type(const QString& box, const QString& text);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Types wherever the focus is. A line break is Enter.
    void keys(const QString& text);

    /// These answer the next dialog, so call them before whatever opens it.
    void willChooseFile(const std::filesystem::path& path);
    void willAnswer(QMessageBox::StandardButton button);
    /// Types in the named boxes, and accepts.
    void willFillIn(const std::map<QString, QString>& texts);
    /// The text of the last message that was answered.
    const QString& lastMessage() const { return last_message_; }

    /// Z is above the storey's floor.
    QPoint pointAt(const std::string& storey, Vec3 point);
    QPoint inPlan(Vec2 point);
    void clickPlan(const Ring& points);
    /// Scrolls to an entry of the library.
    QPoint inLibrary(const QString& label);
    /// Scrolls to the first row of the project tree that has this text, and gives the middle of one of its columns.
    QPoint inTree(const QString& text, int column = 0);
    /// Carries out the best match for some words in the search.
    void search(const QString& words);
    static QColor colourAt(QPoint point);
    /// The pixels of the 3D view that are this colour, or a shaded version of it.
    int pixelsLike(QRgb colour);

private:
    /// Lets the inspector remake its rows, and every widget take its place.
    static void awaitLayout();
    /// `respond` gives false until its dialog is there.
    void respondWhenShown(const std::function<bool()>& respond);

    MainWindow window_;
    QString last_message_;
};

QString textAt(const QAbstractItemView& table, int row, int column);
/// The text of all its pages, with single spaces between the words.
QString textOfPdf(const std::filesystem::path& file);

}  // namespace earshot::test
