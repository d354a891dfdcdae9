#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include <QWidget>

#include "core/export/result_folder.h"

namespace earshot {

class Document;

QString toQtPath(const std::filesystem::path& path);

std::optional<std::filesystem::path> askFileToOpen(QWidget* parent, const QString& title,
                                                   const std::filesystem::path& folder, const QString& filter);
/// Adds the suggestion's ending to a name typed without one of the filter's. If the OutputGuard refuses the file for
/// this kind of output, it says why and gives nothing.
std::optional<std::filesystem::path> askFileToSave(QWidget* parent, const Document& document, FileKind kind,
                                                   const QString& title, const std::filesystem::path& suggestion,
                                                   const QString& filter);

/// Asks for a folder to write a set of results to, and then whether to replace any of that set that are there. It
/// refuses as askFileToSave() does. `with` is the kind of any optional file that will be among them.
std::optional<std::filesystem::path> askFolderFor(QWidget* parent, const Document& document, ResultSet set,
                                                  std::optional<FileKind> with = {});

/// Does the work, and shows an InputError from it in a message box. True if there was none.
bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work);

}  // namespace earshot
