#include "ui/forms/file_dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>

#include "core/base/problem.h"
#include "core/export/output_guard.h"
#include "ui/document/document.h"
#include "ui/widgets/shown_units.h"

namespace earshot {
namespace {

std::optional<std::filesystem::path> runFileDialog(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) {
        return std::nullopt;
    }
    return QFile::encodeName(dialog.selectedFiles().constFirst()).toStdString();
}

/// Returns a guard that also protects the project's own file, unless it is the project that is being saved.
OutputGuard guardOf(const Document& document, bool is_saving_scene = false) {
    OutputGuard guard(document.project());
    if (!is_saving_scene && !document.path().empty()) {
        guard.protect(document.path(), "the scene");
    }
    return guard;
}

}  // namespace

QString toQtPath(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

std::optional<std::filesystem::path> askFileToOpen(QWidget* parent, const QString& title,
                                                   const std::filesystem::path& folder, const QString& filter) {
    QFileDialog dialog(parent, title, toQtPath(folder), filter + ";;" + QObject::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runFileDialog(dialog);
}

std::optional<std::filesystem::path> askFileToSave(QWidget* parent, const Document& document, FileKind kind,
                                                   const QString& title, const std::filesystem::path& suggestion,
                                                   const QString& filter) {
    QFileDialog dialog(parent, title, toQtPath(suggestion.parent_path()), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectFile(toQtPath(suggestion.filename()));
    std::optional<std::filesystem::path> path = runFileDialog(dialog);
    if (!path) {
        return std::nullopt;
    }
    // The ending is added here. Qt would take the "2" of "rev1.2" for one, and adds its own only after a desktop's
    // dialog has looked for a file of the name as typed.
    const QStringList patterns = filter.split(QRegularExpression("[ ()]")) << '*' + toQtPath(suggestion.extension());
    const bool has_ending =
        path->has_extension() && patterns.contains('*' + toQtPath(path->extension()), Qt::CaseInsensitive);
    std::filesystem::path file = *path;
    if (!has_ending) {
        file += suggestion.extension();
    }
    if (!tryOrShowError(parent, QObject::tr("Nothing was written."),
                        [&] { guardOf(document, kind == FileKind::Scene).requireFile(file, kind); })) {
        return std::nullopt;
    }
    std::error_code ignored;
    const bool is_free = has_ending || !std::filesystem::exists(file, ignored);
    return is_free || QMessageBox::question(parent, title, QObject::tr("A file of that name exists. Replace it?")) ==
                          QMessageBox::Yes
               ? std::optional(file)
               : std::nullopt;
}

std::optional<std::filesystem::path> askFolderFor(QWidget* parent, const Document& document, ResultSet set,
                                                  std::optional<FileKind> with) {
    QFileDialog dialog(parent, QObject::tr("Choose a folder for %1").arg(QString::fromUtf8(toText(set))),
                       toQtPath(document.path().parent_path()));
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    std::filesystem::path folder = runFileDialog(dialog).value_or("");
    if (folder.empty() || !tryOrShowError(parent, QObject::tr("Nothing was written."),
                                          [&] { guardOf(document).requireFolder(folder, set, with); })) {
        return std::nullopt;
    }
    const auto is_earlier = [set](const NamedResult& result) { return result.set == set && result.belongsToSet(); };
    if (std::ranges::any_of(namedResultsIn(folder), is_earlier) &&
        QMessageBox::question(parent, "Earshot", QObject::tr("That folder holds earlier results. Replace them?")) !=
            QMessageBox::Yes) {
        return std::nullopt;
    }
    return folder;
}

bool tryOrShowError(QWidget* parent, const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const InputError& error) {
        QMessageBox box(QMessageBox::Warning, "Earshot",
                        failure + "\n\n" + QString::fromStdString(error.problem().subject.id) + '\n' +
                            inShownUnits(QString::fromStdString(error.problem().message)),
                        QMessageBox::Ok, parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return false;
    }
}

}  // namespace earshot
