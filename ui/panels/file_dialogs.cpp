#include "ui/panels/file_dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>

#include "core/base/problem.h"

namespace earshot {
namespace {

std::optional<std::filesystem::path> chosenIn(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) {
        return std::nullopt;
    }
    return QFile::encodeName(dialog.selectedFiles().constFirst()).toStdString();
}

}  // namespace

QString toQtPath(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

std::optional<std::filesystem::path> askFileToOpen(QWidget* parent, const QString& title,
                                                   const std::filesystem::path& folder, const QString& filter) {
    QFileDialog dialog(parent, title, toQtPath(folder), filter + ";;" + QObject::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenIn(dialog);
}

std::optional<std::filesystem::path> askFileToSave(QWidget* parent, const QString& title,
                                                   const std::filesystem::path& suggestion, const QString& filter) {
    QFileDialog dialog(parent, title, toQtPath(suggestion.parent_path()), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectFile(toQtPath(suggestion.filename()));
    std::optional<std::filesystem::path> path = chosenIn(dialog);
    // The ending is added here. Qt would take the "2" of "rev1.2" for one, and adds its own only after a desktop's
    // dialog has looked for a file of the name as typed.
    const QStringList patterns = filter.split(QRegularExpression("[ ()]")) << '*' + toQtPath(suggestion.extension());
    if (!path || (path->has_extension() && patterns.contains('*' + toQtPath(path->extension()), Qt::CaseInsensitive))) {
        return path;
    }
    *path += suggestion.extension();
    std::error_code ignored;
    const bool is_free = !std::filesystem::exists(*path, ignored);
    return is_free || QMessageBox::question(parent, title, QObject::tr("A file of that name exists. Replace it?")) ==
                          QMessageBox::Yes
               ? path
               : std::nullopt;
}

std::optional<std::filesystem::path> askFolderFor(QWidget* parent, const QStringList& files,
                                                  const std::filesystem::path& start) {
    QFileDialog dialog(
        parent,
        QObject::tr("Choose a folder for %1")
            .arg(files.size() > 2 ? QObject::tr("%1 files").arg(files.size()) : files.join(QObject::tr(" and "))),
        toQtPath(start));
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    std::optional<std::filesystem::path> folder = chosenIn(dialog);
    const auto is_there = [&folder](const QString& file) {
        std::error_code ignored;
        return folder && std::filesystem::exists(*folder / file.toStdString(), ignored);
    };
    if (std::ranges::any_of(files, is_there) &&
        QMessageBox::question(parent, "Earshot", QObject::tr("That folder holds earlier results. Replace them?")) !=
            QMessageBox::Yes) {
        return std::nullopt;
    }
    return folder;
}

bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const InputError& error) {
        QMessageBox box(
            QMessageBox::Warning, "Earshot",
            failure + "\n\n" + QString::fromStdString(error.problem().subject.id + '\n' + error.problem().message),
            QMessageBox::Ok, parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return false;
    }
}

}  // namespace earshot
