#include "ui/widgets/sound_player.h"

#include <cmath>

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

#include "core/base/problem.h"

namespace earshot {

SoundPlayer::~SoundPlayer() {
    // The sink reads the buffer, so it must go first.
    delete sink_;
}

void SoundPlayer::play(const Recording& recording) {
    stop();
    QAudioFormat format;
    format.setSampleRate(static_cast<int>(recording.sample_rate_hz));
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Float);
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull() || !device.isFormatSupported(format)) {
        throw InputError({"playback"},
                         "This computer has no sound output that can play it. Save it as a WAV file instead.");
    }
    buffer_.setData(reinterpret_cast<const char*>(recording.samples.data()),
                    static_cast<int>(recording.samples.size() * sizeof(float)));
    buffer_.open(QIODevice::ReadOnly);
    sink_ = new QAudioSink(device, format, this);
    connect(
        sink_, &QAudioSink::stateChanged, this,
        [this] {
            // The signal may be from an earlier sink, so the present one is asked.
            const QAudio::State state = sink_ != nullptr ? sink_->state() : QAudio::StoppedState;
            if (state == QAudio::StoppedState) {
                stop();
            } else if (state == QAudio::IdleState && buffer_.atEnd()) {
                // The sink is idle once it has read the last sample, and has yet to play what it holds.
                const std::chrono::microseconds held(
                    sink_->format().durationForBytes(static_cast<qint32>(sink_->bufferSize())));
                QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(held), sink_, [this, sink = sink_] {
                    if (sink == sink_) {
                        stop();
                    }
                });
            }
        },
        Qt::QueuedConnection);
    sink_->start(&buffer_);
    // Silence would be taken for an alarm that cannot be heard.
    if (sink_->error() != QAudio::NoError && sink_->state() == QAudio::StoppedState) {
        stop();
        throw InputError({"playback"}, "The sound output could not be opened. Save it as a WAV file instead.");
    }
    emit changed();
}

void SoundPlayer::stop() {
    if (sink_ != nullptr) {
        sink_->stop();
        // Its destructor may run the event loop, which no caller expects.
        std::exchange(sink_, nullptr)->deleteLater();
        buffer_.close();
        emit changed();
    }
}

}  // namespace earshot
