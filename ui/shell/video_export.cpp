#include "ui/shell/video_export.h"

#include <QMessageBox>
#include <QProgressDialog>

#include "core/base/problem.h"
#include "ui/forms/file_dialogs.h"
#include "ui/shell/video_writer.h"
#include "ui/views/tour.h"
#include "ui/widgets/form_dialog.h"

namespace earshot {
namespace {

void explainFrames(QWidget& parent, const std::filesystem::path& folder) {
    auto* box = new QMessageBox(
        QMessageBox::Information, "Earshot",
        QObject::tr(
            "No MP4 file was made, because ffmpeg is not installed. The frames are in\n%1\n\nA video editor can "
            "join them at %2 frames a second. Or install ffmpeg, and export again.")
            .arg(toQtPath(folder), QString::number(kVideoFramesPerSecond)),
        QMessageBox::Ok, &parent);
    box->setObjectName("video-frames");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setModal(false);
    box->show();
}

}  // namespace

std::optional<VideoOptions> askVideoOptions(QWidget& parent, const BuildingView& view) {
    constexpr std::array kSizesPx{QSize(1280, 720), QSize(1920, 1080), QSize(854, 480)};
    const bool has_run = view.runLength() > 0;
    QComboBox* subject = makeChoice();
    std::vector<VideoOptions> subjects;
    const auto offer = [&](bool is_possible, const QString& text, const VideoOptions& video) {
        if (is_possible) {
            subject->addItem(text);
            subjects.push_back(video);
        }
    };
    FormDialog dialog(&parent, QObject::tr("Video of the 3D view"));
    dialog.add(QObject::tr("Show"), "video-subject", subject);
    offer(has_run, QObject::tr("The run, from 0 to %1 s").arg(toSeconds(view.runLength()), 0, 'f', 0),
          {.plays_run = true});
    offer(view.canOrbit(), QObject::tr("An orbit of the building"), {.orbits = true});
    offer(has_run && view.canOrbit(), QObject::tr("The run, while orbiting"), {.plays_run = true, .orbits = true});
    const bool has_tour = view.canUseViewpoints() && view.viewpoints().size() > 1;
    offer(has_tour, QObject::tr("The tour of the viewpoints"), {.tours = true});
    offer(has_run && has_tour, QObject::tr("The run, during the tour"), {.plays_run = true, .tours = true});
    if (subjects.empty()) {
        QMessageBox::information(
            &parent, "Earshot",
            QObject::tr("There is nothing to record yet. Play the run, or go to a view that can orbit."));
        return std::nullopt;
    }
    QDoubleSpinBox* length = dialog.addNumber(QObject::tr("Length"), "video-length", {0.2, 600}, "s", 12);
    const auto suggest_length = [&] {
        if (subjects.at(static_cast<Index>(subject->currentIndex())).tours) {
            length->setValue(tourLengthS(view.viewpoints().size()));
        }
    };
    QObject::connect(subject, &QComboBox::currentIndexChanged, length, suggest_length);
    suggest_length();
    QComboBox* size = makeChoice();
    for (const QSize size_px : kSizesPx) {
        size->addItem(QObject::tr("%1 × %2 pixels").arg(size_px.width()).arg(size_px.height()));
    }
    dialog.add(QObject::tr("Size"), "video-size", size);
    if (!has_run) {
        dialog.add({}, "video-no-run", makeLabel(QObject::tr("To record the run, play it first."), "note"));
    }
    if (findFfmpeg().isEmpty()) {
        dialog.add(
            {}, "video-no-ffmpeg",
            makeLabel(
                QObject::tr(
                    "ffmpeg is not installed, so numbered frames are\nwritten to a folder, in place of an MP4 file."),
                "note"));
    }
    if (!dialog.ask()) {
        return std::nullopt;
    }
    VideoOptions video = subjects.at(static_cast<Index>(subject->currentIndex()));
    video.size_px = kSizesPx.at(static_cast<Index>(size->currentIndex()));
    video.frames = qRound(length->value() * kVideoFramesPerSecond);
    return video;
}

std::optional<std::filesystem::path> writeVideo(QWidget& parent, BuildingView& view, const VideoOptions& video,
                                                const std::filesystem::path& file) {
    const QString ffmpeg = findFfmpeg();
    const std::unique_ptr<VideoWriter> writer =
        ffmpeg.isEmpty() ? makeFrameWriter(file) : makeMp4Writer(ffmpeg, file, video.size_px);
    // The view can be drawn only on this thread, so the work cannot go to runWithProgress().
    QProgressDialog progress(QObject::tr("Recording the video…"), QObject::tr("Cancel"), 0, video.frames, &parent);
    progress.setObjectName("video-progress");
    progress.setWindowTitle("Earshot");
    progress.setMinimumWidth(340);
    progress.setModal(true);
    progress.setAutoReset(false);
    progress.show();
    std::stop_source cancel;
    QObject::connect(&progress, &QProgressDialog::canceled, &progress, [&cancel] { cancel.request_stop(); });
    int done = 0;
    view.record(
        video,
        [&](const QImage& frame) {
            if (frame.isNull()) {
                throw InputError({"3D view"},
                                 "It could not be drawn. It needs OpenGL, and must keep its size meanwhile.");
            }
            writer->add(frame);
            progress.setValue(++done);
        },
        cancel.get_token());
    if (cancel.stop_requested()) {
        return std::nullopt;
    }
    std::filesystem::path written = writer->finish();
    progress.hide();
    if (ffmpeg.isEmpty()) {
        explainFrames(parent, written);
    }
    return written;
}

}  // namespace earshot
