#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include <QWidget>

namespace earshot {

QString toQtPath(const std::filesystem::path& path);

std::optional<std::filesystem::path> askFileToOpen(QWidget* parent, const QString& title,
                                                   const std::filesystem::path& folder, const QString& filter);
/// Adds the suggestion's ending to a name typed without one of the filter's.
std::optional<std::filesystem::path> askFileToSave(QWidget* parent, const QString& title,
                                                   const std::filesystem::path& suggestion, const QString& filter);

/// Asks for a folder to write these files to, and then whether to replace any that are there.
std::optional<std::filesystem::path> askFolderFor(QWidget* parent, const QStringList& files,
                                                  const std::filesystem::path& start);

/// Does the work, and shows an InputError from it in a message box. True if there was none.
bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work);

}  // namespace earshot
