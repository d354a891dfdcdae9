#include "ui/features/project/properties_panel.h"

#include "ui/features/project/rare_keys.h"
#include "ui/widgets/charts/chart_data.h"

namespace earshot {

PropertiesPanel::PropertiesPanel(Document& document)
    : form_(new PropertyForm(document, [this] { return contents(); })) {
    kinds_->setObjectName("properties-kind");
    kinds_->setToolTip(tr("Which of the selected things to edit"));
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form_->setObjectName("properties");
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins(9, 2, 9, 0);
    box->setSpacing(3);
    for (QWidget* part : std::initializer_list<QWidget*>{heading_, kinds_, form_}) {
        box->addWidget(part);
    }
    connect(kinds_, &QComboBox::activated, this, [this](int row) {
        kind_ = std::next(subject_.begin(), row)->first;
        form_->refreshSoon();
    });
}

void PropertiesPanel::setSubject(const Items& items, const std::vector<std::string>& keys) {
    subject_ = byKind(items);
    keys_ = keys;
    QStringList names;
    for (const auto& [kind, same_kind] : subject_) {
        names << (kind == ItemKind::Scene ? tr("Project") : capitalised(toQt(summaryOf(same_kind))));
    }
    const auto chosen = subject_.contains(kind_) ? subject_.find(kind_) : subject_.begin();
    setItems(*kinds_, names, static_cast<Index>(std::distance(subject_.begin(), chosen)));
    heading_->setText(kinds_->currentText());
    kinds_->setVisible(subject_.size() > 1);
    heading_->setVisible(subject_.size() == 1);
    form_->refreshSoon();
}

FormContents PropertiesPanel::contents() const {
    if (subject_.empty()) {
        return {};
    }
    const auto chosen = subject_.contains(kind_) ? subject_.find(kind_) : subject_.begin();
    return {.items = chosen->second, .keys = keys_, .is_rare = [kind = chosen->first](const PropertyPath& path) {
                return path.size() <= 2 && isRareKey(kind, path.size() > 1 ? path.front() : "", path.back());
            }};
}

}  // namespace earshot
