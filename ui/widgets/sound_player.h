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

    /// The recording has one channel. Throws InputError if there is no output that can play it.
    void play(const Recording& recording);
    void stop();
    bool isPlaying() const { return sink_ != nullptr; }

signals:
    void changed();

private:
    QBuffer buffer_;
    QAudioSink* sink_ = nullptr;
};

}  // namespace earshot
