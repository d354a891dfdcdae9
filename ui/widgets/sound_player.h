#pragma once

#include <QBuffer>

#include "core/acoustics/signals/recording.h"

class QAudioSink;

namespace earshot {

/// Plays one recording at a time on the default output. This is the only user of Qt Multimedia.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    explicit SoundPlayer(QObject* parent) : QObject(parent) {}
    ~SoundPlayer() override;

    /// Plays a mono recording in place of any that is playing. Throws InputError if no output can play it.
    void play(const Recording& recording);
    /// Stops playback, if there is any.
    void stop();
    bool isPlaying() const { return sink_ != nullptr; }

signals:
    /// Emitted when playback starts or stops.
    void changed();

private:
    QBuffer buffer_;
    QAudioSink* sink_ = nullptr;
};

}  // namespace earshot
