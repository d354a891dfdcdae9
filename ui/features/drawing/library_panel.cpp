#include "ui/features/drawing/library_panel.h"

#include <QMessageBox>
#include <QMimeData>

#include "core/base/files.h"
#include "core/formats/model_file.h"
#include "ui/features/drawing/model_dialog.h"
#include "ui/forms/file_dialogs.h"
#include "ui/views/plan/plan_painter.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/preferences.h"

namespace earshot {

namespace {

class LibraryList : public QListWidget {
protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override {
        auto* mime_data = new QMimeData;
        mime_data->setData(kLibraryMimeType, items.front()->data(Qt::UserRole).toByteArray());
        return mime_data;
    }
};

QIcon thumbnail(Scene fragment) {
    constexpr int kSidePx = 22;
    constexpr int kPixelRatio = 3;
    for (Group& group : fragment.groups) {
        group.at = {Vec2{}};
    }
    PlanCamera camera;
    camera.setViewSize({kSidePx, kSidePx});
    camera.frame(boundsOf(fragment, itemsOf(fragment)).grown(0.01), 2);
    QPixmap picture(QSize(kSidePx, kSidePx) * kPixelRatio);
    picture.setDevicePixelRatio(kPixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    PlanPainter plan(painter, camera, UnitSystem::Metric);
    if (marksOn(fragment, 0, 1).empty()) {
        plan.fittings(fragment, 0);
    }
    plan.marks(fragment, 0);
    painter.end();
    return picture;
}

}  // namespace

LibraryPanel::LibraryPanel(const Document& document)
    : document_(document),
      list_(new LibraryList),
      remove_(makeAction("remove-model", tr("Remove the chosen model"), {}, this)) {
    filter_->setObjectName("library-filter");
    filter_->setPlaceholderText(tr("Search"));
    filter_->setClearButtonEnabled(true);
    list_->setObjectName("library");
    list_->setFrameShape(QFrame::NoFrame);
    list_->setIconSize({22, 22});
    list_->setDragDropMode(QAbstractItemView::DragOnly);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QAction* add = makeAction("add-model", tr("Add a 3D model of your own…"), {}, this);
    add->setIcon(icon("add"));
    remove_->setIcon(icon("delete"));
    remove_->setEnabled(false);
    QToolBar* row = makeButtonRow({add, remove_});
    row->insertWidget(add, filter_);
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins({});
    box->setSpacing(0);
    box->addWidget(row);
    box->addWidget(list_);

    connect(add, &QAction::triggered, this, &LibraryPanel::chooseModel);
    connect(remove_, &QAction::triggered, this, &LibraryPanel::removeModel);
    connect(filter_, &QLineEdit::textChanged, this, &LibraryPanel::showEntries);
    connect(&document, &Document::opened, this, &LibraryPanel::reload);
    connect(&Preferences::instance(), &Preferences::themeChanged, this, &LibraryPanel::showEntries,
            Qt::QueuedConnection);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(list_, signal, this, [this](const QListWidgetItem* item) {
            if (const QVariant position = item->data(Qt::UserRole); position.isValid()) {
                const Scene fragment = entries_[position.toULongLong()].fragment;
                remove_->setEnabled(!fragment.obstacles.empty() && fragment.obstacles.front().model);
                emit chosen(fragment);
            }
        });
    }
}

void LibraryPanel::reload() {
    entries_ = builtInLibraryEntries(document_.catalogue());
    std::error_code ignored;
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(Preferences::dataFolder("models"), ignored)) {
        files.push_back(entry.path());
    }
    std::ranges::sort(files);
    for (const std::filesystem::path& file : files) {
        if (const TriangleMesh& solid = document_.attachments().model({file.string()}); !solid.facets.empty()) {
            entries_.push_back(
                libraryEntryOfModel(file.stem().string(), {file.string()}, solid.footprint(), solid.heightsM().most));
        }
    }
    showEntries();
}

void LibraryPanel::showEntries() {
    list_->clear();
    remove_->setEnabled(false);
    std::string section;
    for (Index i = 0; i < entries_.size(); ++i) {
        const LibraryEntry& stock = entries_[i];
        if (!toQt(stock.section + ' ' + stock.label).contains(filter_->text().trimmed(), Qt::CaseInsensitive)) {
            continue;
        }
        if (std::exchange(section, stock.section) != stock.section) {
            auto* heading = new QListWidgetItem(toQt(section), list_);
            QFont font = heading->font();
            font.setBold(true);
            heading->setFont(font);
            heading->setFlags(Qt::ItemIsEnabled);
        }
        auto* item = new QListWidgetItem(thumbnail(stock.fragment), toQt(stock.label), list_);
        item->setToolTip("<qt>" + toQt(stock.help).toHtmlEscaped());
        item->setData(Qt::UserRole, QString::number(i));
    }
}

std::optional<Scene> LibraryPanel::fragmentFromDrag(const QMimeData& mime_data) const {
    bool is_number = false;
    const Index position = mime_data.data(kLibraryMimeType).toULongLong(&is_number);
    return is_number && position < entries_.size() ? std::optional(entries_[position].fragment) : std::nullopt;
}

void LibraryPanel::chooseModel() {
    if (const auto file = askFileToOpen(this, tr("Add a 3D model"), {},
                                        tr("3D models (*.obj *.stl *.ply *.gltf *.glb *.dae *.fbx *.3ds)"))) {
        addModel(*file);
    }
}

void LibraryPanel::addModel(const std::filesystem::path& file) {
    tryOrShowError(this, tr("The model was not added."), [&] {
        const std::optional<TriangleMesh> solid = askForUnitAndUpAxis(this, loadModel(file), file);
        if (!solid) {
            return;
        }
        const std::filesystem::path folder = Preferences::dataFolder("models");
        makeFolder(folder);
        // Saved scenes may refer to an existing model file, so none is ever overwritten.
        std::string name = file.stem().string();
        std::error_code ignored;
        for (int number = 2; std::filesystem::exists(folder / (name + ".ply"), ignored); ++number) {
            name = file.stem().string() + '-' + std::to_string(number);
        }
        saveModel(*solid, folder / (name + ".ply"));
        document_.attachments().clearCache();
        filter_->clear();
        reload();
        for (QListWidgetItem* item : list_->findItems(toQt(name), Qt::MatchCaseSensitive | Qt::MatchFixedString)) {
            list_->setCurrentItem(item);
        }
    });
}

void LibraryPanel::removeModel() {
    const QListWidgetItem* item = list_->currentItem();
    const std::vector<Obstacle> held =
        item != nullptr ? entries_[item->data(Qt::UserRole).toULongLong()].fragment.obstacles : std::vector<Obstacle>();
    const std::optional<ModelFile> model = held.empty() ? std::nullopt : held.front().model;
    if (model && QMessageBox::question(this, "Earshot",
                                       tr("Remove this model from the library? Scenes that use it will show a block in "
                                          "its place, with the same results.")) == QMessageBox::Yes) {
        std::error_code ignored;
        std::filesystem::remove(model->path, ignored);
        reload();
    }
}

}  // namespace earshot
