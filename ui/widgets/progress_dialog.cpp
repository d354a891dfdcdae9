#include "ui/widgets/progress_dialog.h"

#include <thread>

#include <QProgressBar>
#include <QProgressDialog>

#include "ui/widgets/post_to_thread.h"

namespace earshot {

bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const StudyRunOptions&)>& work) {
    QProgressDialog dialog(label, QObject::tr("Cancel"), 0, 0, parent);
    dialog.setWindowTitle("Earshot");
    dialog.setMinimumWidth(340);
    dialog.setAutoClose(false);
    dialog.setAutoReset(false);
    std::exception_ptr failure;
    std::jthread thread([&](const std::stop_token& cancelled) {
        const auto show = [&dialog](Index done, Index all) {
            postToThread(&dialog, [&dialog, done, all] {
                auto* bar = dialog.findChild<QProgressBar*>();
                bar->setMaximum(static_cast<int>(all));
                bar->setValue(static_cast<int>(done));
            });
        };
        try {
            work({.cancelled = cancelled, .progress = show, .tracing_progress = [&show](double share) {
                      show(static_cast<Index>(100 * share), 100);
                  }});
        } catch (...) {
            failure = std::current_exception();
        }
        postToThread(&dialog, [&dialog] { dialog.accept(); });
    });
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, &QDialog::reject);
    const bool is_done = dialog.exec() == QDialog::Accepted;
    thread.request_stop();
    thread.join();
    if (failure) {
        std::rethrow_exception(failure);
    }
    return is_done;
}

}  // namespace earshot
