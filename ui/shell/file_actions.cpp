#include "ui/shell/file_actions.h"

#include <QAbstractButton>
#include <QDirIterator>
#include <QMessageBox>

#include "core/base/files.h"
#include "core/export/backup.h"
#include "core/project/editing/storeys.h"
#include "core/project/file/project_file.h"
#include "ui/features/import/import_dialog.h"
#include "ui/forms/file_dialogs.h"
#include "ui/widgets/charts/chart_data.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/preferences.h"

namespace earshot {

FileActions::FileActions(Document& document, QWidget& window, QMenu& menu, QToolBar& toolbar)
    : QObject(&window),
      document_(document),
      window_(window),
      examples_(new QMenu(tr("Open an e&xample"), &window)),
      recent_(new QMenu(tr("Open recen&t"), &window)) {
    QAction* create = makeAction("new", tr("&New"), QKeySequence::New, this);
    QAction* open = makeAction("open", tr("&Open…"), QKeySequence::Open, this);
    QAction* import = makeAction("import", tr("&Import…"), Qt::CTRL | Qt::Key_I, this);
    connect(import, &QAction::triggered, this, &FileActions::chooseAndImport);
    QAction* reload = makeAction("reload", tr("&Reload"), Qt::Key_F5, this);
    QAction* save = makeAction("save", tr("&Save"), QKeySequence::Save, this);
    QAction* save_as = makeAction("save-as", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this);
    connect(create, &QAction::triggered, this, &FileActions::create);
    connect(open, &QAction::triggered, this, &FileActions::chooseAndOpen);
    connect(reload, &QAction::triggered, this, &FileActions::reload);
    connect(save, &QAction::triggered, this, &FileActions::save);
    connect(save_as, &QAction::triggered, this, &FileActions::saveAs);
    for (QAction* action : {reload, save, save_as}) {
        action->setEnabled(false);
        connect(&document_, &Document::opened, action, [action] { action->setEnabled(true); });
    }
    for (const QFileInfo& example : QDir(":/examples").entryInfoList({"*.json"})) {
        const QString name = example.baseName();
        examples_->addAction(capitalised(name).replace('-', ' '), this, [this, name] { openExample(name); })
            ->setObjectName("example-" + name);
    }
    connect(&Preferences::instance(), &Preferences::recentFilesChanged, this, &FileActions::showRecent,
            Qt::QueuedConnection);
    showRecent();
    start_actions_ = {create, open, import};
    menu.addActions(start_actions_);
    menu.addMenu(recent_);
    menu.addMenu(examples_);
    menu.addActions({reload, save, save_as});
    toolbar.addActions({create, open, save});
    showIconsOnly(toolbar, {create, open, save});
}

void FileActions::open(const std::filesystem::path& path) {
    tryOrShowError(&window_, tr("The scene was not opened."), [&] {
        document_.open(path);
        Preferences::instance().addRecentFile(document_.path());
    });
}

void FileActions::importFile(const std::filesystem::path& path) {
    tryOrShowError(&window_, tr("The file was not imported."), [&] {
        ImportDialog dialog(&window_, path, document_);
        std::optional<Scene> scene;
        // If the user would rather keep the open scene, the choices that they have made are still there.
        while (!scene && dialog.exec() == QDialog::Accepted) {
            scene = dialog.isRevision() || mayClose() ? dialog.scene() : std::nullopt;
        }
        if (!scene) {
            return;
        }
        if (dialog.isRevision()) {
            document_.attachments().clearCache();
            document_.editProject(tr("Revise the building"), [&dialog](Project& project, CaseId& /*shown*/) {
                Catalogue own = std::move(project.base.catalogue);
                project = dialog.project();
                project.base.catalogue = std::move(own);
            });
            document_.select({});
        } else {
            scene->catalogue = {};
            scene->units = Preferences::unitsOfNewProjects();
            document_.recover({std::move(*scene)}, {});
            document_.select({});
        }
        document_.setFilter({.hidden = document_.filter().hidden, .shows_models = true});
        emit imported(dialog.doubts());
    });
}

void FileActions::chooseAndImport() {
    if (const auto path =
            askFileToOpen(&window_, tr("Import a drawing or a model"), document_.path().parent_path(),
                          tr("Drawings and models (*.ifc *.ifczip *.zip *.dxf *.dwg *.pdf *.obj *.gltf *.glb *.dae "
                             "*.fbx *.stl *.ply *.3ds *.fds *.wkt)"))) {
        importFile(*path);
    }
}

void FileActions::create() {
    if (mayClose()) {
        Scene scene = blankScene();
        scene.units = Preferences::unitsOfNewProjects();
        document_.create({std::move(scene)});
    }
}

// An example's sounds must be real files, so the examples are copied to the user's data folder. The scene opens
// untitled, so that saving it leaves the example unchanged.
void FileActions::openExample(const QString& name) {
    if (!mayClose()) {
        return;
    }
    tryOrShowError(&window_, tr("The example was not opened."), [&] {
        const std::filesystem::path folder = Preferences::dataFolder("examples");
        for (QDirIterator files(":/examples", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QFile file(files.next());
            const std::filesystem::path copy =
                folder / QDir(":/examples").relativeFilePath(file.fileName()).toStdString();
            // A saved scene may name a sound that is there, so none is replaced.
            if (std::error_code ignored; (copy.extension() == ".json" || !std::filesystem::exists(copy, ignored)) &&
                                         file.open(QIODevice::ReadOnly)) {
                makeFolder(copy.parent_path());
                writeFile(copy, file.readAll().toStdString());
            }
        }
        document_.create(loadProject(folder / (name.toStdString() + ".json")));
    });
}

void FileActions::showRecent() {
    recent_->clear();
    for (const std::filesystem::path& file : Preferences::recentFiles()) {
        QAction* action = recent_->addAction(toQtPath(file.filename()).replace('&', "&&"), this, [this, file] {
            if (mayClose()) {
                open(file);
            }
        });
        action->setObjectName("recent");
        action->setToolTip("<qt>" + toQtPath(file).toHtmlEscaped());
    }
    recent_->setToolTipsVisible(true);
    recent_->setEnabled(!recent_->isEmpty());
}

bool FileActions::offerRecovery() {
    for (const Autosave::RecoveryCopy& recovery_copy : Autosave::abandonedCopies()) {
        QMessageBox box(QMessageBox::Question, "Earshot",
                        tr("Earshot did not close properly. Recover the unsaved work on %1, from %2?")
                            .arg(recovery_copy.original.empty() ? tr("a new scene") : toQtPath(recovery_copy.original),
                                 QLocale().toString(recovery_copy.written, QLocale::ShortFormat)),
                        QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, &window_);
        box.setTextFormat(Qt::PlainText);
        box.button(QMessageBox::Yes)->setText(tr("Recover"));
        box.button(QMessageBox::Discard)->setText(tr("Discard"));
        box.button(QMessageBox::Cancel)->setText(tr("Ask next time"));
        box.setDefaultButton(QMessageBox::Yes);
        const int answer = box.exec();
        const bool is_recovered =
            answer == QMessageBox::Yes && tryOrShowError(&window_, tr("The work was not recovered."), [&] {
                document_.recover(loadProject(recovery_copy.file()), recovery_copy.original);
            });
        if (answer == QMessageBox::Discard || (is_recovered && autosave_.write())) {
            recovery_copy.discard();
        }
        if (is_recovered) {
            return true;
        }
    }
    return false;
}

void FileActions::chooseAndOpen() {
    if (const auto path = mayClose() ? askFileToOpen(&window_, tr("Open a scene"), document_.path().parent_path(),
                                                     tr("Scenes (*.json)"))
                                     : std::nullopt) {
        open(*path);
    }
}

void FileActions::reload() {
    if (!document_.path().empty() && mayClose()) {
        open(std::filesystem::path(document_.path()));
    }
}

bool FileActions::save() {
    if (document_.path().empty()) {
        return saveAs();
    }
    if (!document_.hasFileChanged()) {
        return saveTo(document_.path());
    }
    const auto answer =
        QMessageBox::question(&window_, "Earshot",
                              tr("Another program has changed the file since it was opened. Replace its "
                                 "changes?\n\nChoose No to save under another name."),
                              QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, QMessageBox::No);
    return answer == QMessageBox::Yes ? saveTo(document_.path()) : answer == QMessageBox::No && saveAs();
}

bool FileActions::saveAs() {
    std::string name = document_.scene().name.empty() ? "untitled" : document_.scene().name;
    std::ranges::replace(name, '/', '-');
    const auto path = askFileToSave(&window_, document_, FileKind::Scene, tr("Save the scene"),
                                    document_.path().empty() ? std::filesystem::path(name + ".json") : document_.path(),
                                    tr("Scenes (*.json)"));
    return path && saveTo(*path);
}

bool FileActions::saveTo(const std::filesystem::path& path) {
    return tryOrShowError(&window_, tr("The scene was not saved. The file is as it was."), [&] {
        // Only the scene as this window last read or wrote it is replaced without a backup.
        if (std::error_code ignored;
            std::filesystem::equivalent(path, document_.path(), ignored) && !document_.hasFileChanged()) {
            document_.saveAs(path);
        } else {
            replaceWithBackup(path, [&] { document_.saveAs(path); });
        }
        Preferences::instance().addRecentFile(document_.path());
    });
}

bool FileActions::mayClose() {
    if (!document_.isModified()) {
        return true;
    }
    const auto answer =
        QMessageBox::question(&window_, "Earshot", tr("The scene has changes that are not saved. Save them?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

}  // namespace earshot
