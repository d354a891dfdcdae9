#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include "core/import/report.h"
#include "core/project/scene.h"

namespace earshot {

/// Runs `earshot import` as a process of its own, so that no file can crash the window, and a cancel is at once.
class ImportProcess : public QObject {
    Q_OBJECT

public:
    struct Result {
        /// Nothing if it failed.
        std::optional<Scene> scene{};
        /// Nothing if the file could not be read at all.
        std::optional<ImportReport> found{};
        /// Each is the object, and then what is said of it.
        QStringList assumed{};
        QStringList repaired{};
        QStringList left_out{};
        QStringList errors{};
        QStringList warnings{};
    };

    ImportProcess() = default;
    ~ImportProcess() override { cancel(); }
    ImportProcess(const ImportProcess&) = delete;
    ImportProcess& operator=(const ImportProcess&) = delete;

    /// The program to run. It is this one, unless another is set.
    static QString& program();

    /// It takes the place of one that is running. With `earlier`, the result is a revision of that scene.
    void start(const std::filesystem::path& file, const ImportOptions& options, const Scene* earlier);
    void cancel();
    bool isRunning() const { return process_ != nullptr; }
    const Result& result() const { return result_; }

signals:
    void progressed(int percent, const QString& stage);
    void finished();

private:
    void readProgress();
    void finish();
    void fail(const QString& cause);
    std::filesystem::path scratch(const char* name) const;

    QTemporaryDir folder_;
    QProcess* process_ = nullptr;
    Result result_;
};

}  // namespace earshot
