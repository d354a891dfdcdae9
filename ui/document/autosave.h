#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include "ui/document/document.h"

namespace earshot {

/// Keeps a copy of unsaved work, a few seconds behind, and removes it when the work is saved or given up.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(const Document& document);
    ~Autosave() override;

    /// A copy whose program ended without removing it.
    struct Orphan {
        std::filesystem::path folder{};
        /// Empty if it was never saved.
        std::filesystem::path original{};
        QDateTime written{};

        std::filesystem::path file() const { return folder / "scene.json"; }
        void discard() const;
    };

    /// The newest first.
    static std::vector<Orphan> orphans();

    /// At once. False if it could not.
    bool write();

signals:
    void failed(const QString& cause);

private:
    const Document& document_;
    Orphan own_;
    /// Held for as long as the program lives, which tells other copies of it to keep off.
    std::unique_ptr<QLockFile> lock_;
    QTimer timer_;
};

}  // namespace earshot
