#pragma once

#include "ui/forms/field_form.h"

namespace earshot {

/// What the clicked room is used for and made of, with its doors and its storey's walls and slab.
class RoomPanel : public QWidget {
    Q_OBJECT

public:
    explicit RoomPanel(Document& document);

private:
    Room* roomIn(Scene& scene) const { return storey_ == kNone ? nullptr : &scene.storeys[storey_].rooms[room_]; }
    /// A row that chooses a catalogue's name for an optional field.
    template <class Object, class Value>
    QComboBox* addNamed(FieldForm<Object>& form, std::optional<Value> Object::* member, const QString& label);
    void addBedButtons();
    void findRoom();
    void showRoom();
    void showDoor(const Catalogue& catalogue);

    Document& document_;
    /// Positions in the scene.
    Index storey_ = kNone;
    Index room_ = kNone;
    std::vector<std::string> door_ids_;

    QLabel* hint_ = makeLabel({}, "note");
    QWidget* details_ = new QWidget;
    QLabel* name_ = makeLabel({}, "heading");
    FieldForm<Room>* room_form_;
    FieldForm<Door>* door_form_;
    FieldForm<Storey>* storey_form_;
    QComboBox* use_ = makeChoice();
    QComboBox* doors_ = makeChoice();
    QComboBox* finish_ = nullptr;
    QComboBox* room_wall_ = nullptr;
    QComboBox* leaf_ = nullptr;
    QComboBox* storey_wall_ = nullptr;
    QComboBox* slab_ = nullptr;
    QPushButton* clear_beds_ = nullptr;
};

}  // namespace earshot
