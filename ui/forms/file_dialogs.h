#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include <QWidget>

#include "core/export/result_folder.h"

namespace earshot {

class Document;

/// Converts a path to a QString, using the file system's encoding.
QString toQtPath(const std::filesystem::path& path);

/// Asks for an existing file, and returns nothing if the user cancels.
std::optional<std::filesystem::path> askFileToOpen(QWidget* parent, const QString& title,
                                                   const std::filesystem::path& folder, const QString& filter);
/// Asks for a file to write, and adds the suggestion's extension to a name that has none of the filter's. Returns
/// nothing if the user cancels, or if the OutputGuard refuses the file for this kind of output, in which case it shows
/// the reason.
std::optional<std::filesystem::path> askFileToSave(QWidget* parent, const Document& document, FileKind kind,
                                                   const QString& title, const std::filesystem::path& suggestion,
                                                   const QString& filter);

/// Asks for a folder for a set of results, and for consent to replace earlier results of that set. It refuses as
/// askFileToSave() does. `with` is the kind of any optional file that will be written with the set.
std::optional<std::filesystem::path> askFolderFor(QWidget* parent, const Document& document, ResultSet set,
                                                  std::optional<FileKind> with = {});

/// Runs `work` and returns true. If it throws InputError, shows `failure` and the error in a message box and returns
/// false.
bool tryOrShowError(QWidget* parent, const QString& failure, const std::function<void()>& work);

}  // namespace earshot
