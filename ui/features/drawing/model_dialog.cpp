#include "ui/features/drawing/model_dialog.h"

#include "core/project/editing/lengths.h"
#include "ui/forms/file_dialogs.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/shown_units.h"

namespace earshot {

std::optional<TriangleMesh> askForUnitAndUpAxis(QWidget* parent, const TriangleMesh& solid,
                                                const std::filesystem::path& file) {
    static constexpr std::array kUnitsM{1.0, 0.01, 0.001, kFootM, kInchM};
    FormDialog dialog(parent, QObject::tr("Add a 3D model"));
    QComboBox* unit = makeChoice({QObject::tr("metres"), QObject::tr("centimetres"), QObject::tr("millimetres"),
                                  QObject::tr("feet"), QObject::tr("inches")});
    QComboBox* up = makeChoice({"Y", "Z"});
    QLabel* size = makeLabel({});
    dialog.add(QObject::tr("Unit"), "model-unit", unit);
    dialog.add(QObject::tr("Up axis"), "model-up", up);
    dialog.add(QObject::tr("Size"), "model-size", size);

    // Furniture is a few metres long at most, which gives the first guess.
    const double extent = length(solid.bounds().size());
    unit->setCurrentIndex((extent > 15 ? 1 : 0) + (extent > 400 ? 1 : 0));
    up->setCurrentIndex(QStringList{".stl", ".ply"}.contains(toQtPath(file.extension()), Qt::CaseInsensitive) ? 1 : 0);
    const auto converted = [&] {
        return solid.placedUpright(kUnitsM.at(static_cast<Index>(unit->currentIndex())), up->currentIndex() == 0);
    };
    const auto show_size = [&] {
        const TriangleMesh shown = converted();
        size->setText(QObject::tr("%1 by %2, and %3 high")
                          .arg(shownLength(shown.bounds().size().x), shownLength(shown.bounds().size().y),
                               shownLength(shown.heightsM().most)));
    };
    for (QComboBox* choice : {unit, up}) {
        QObject::connect(choice, &QComboBox::activated, size, show_size);
    }
    show_size();
    return dialog.ask() ? std::optional(converted()) : std::nullopt;
}

}  // namespace earshot
