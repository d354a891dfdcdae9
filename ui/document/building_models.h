#pragma once

#include <map>

#include <QObject>

#include "core/base/latest_job.h"
#include "core/formats/model_file.h"

namespace earshot {

/// Reads the 3D models of underlays on a background thread, each when it is first asked for, and keeps them.
class BuildingModels : public QObject {
    Q_OBJECT

public:
    /// Returns the model in a file, or null if it cannot be read or has yet to be. Ask again after read().
    std::shared_ptr<const ModelParts> find(const std::string& path);
    /// Returns why a file could not be read, or an empty string. It starts no reading.
    std::string errorOf(const std::string& path) const;
    /// Returns whether a file is being read.
    bool isReading() const { return is_reading_; }
    /// Forgets every model, and abandons the one that is being read.
    void clear();

signals:
    /// A file has been read, or has failed to be.
    void read();

private:
    struct Outcome {
        std::shared_ptr<const ModelParts> model{};
        std::string error_text{};
    };

    std::map<std::string, Outcome> outcomes_;
    bool is_reading_ = false;
    /// Increases with each clear(), so that a result that is still on its way is dropped.
    int generation_ = 0;
    LatestJobWorker job_;
};

}  // namespace earshot
