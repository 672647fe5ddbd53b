// A slider and a field for a time that takes effect without Save.
#pragma once

#include "app/overlay/rows.hpp"

namespace lull {

class TimeRow {
 public:
  /// An empty one stands for the setting's `unset` word, such as "never".
  using Time = std::optional<double>;

  /// The setting must outlive it.
  TimeRow(std::string id, const Setting& setting) : id_(std::move(id)), setting_(&setting) {}

  /// It shows the `present` time until the user chooses another.
  void add(Form& form, Time present);

  bool has_choice() const { return choice_.has_value(); }
  /// Whether the user still holds the slider.
  bool is_moving() const { return is_moving_; }
  /// There must be one.
  Time take_choice();

 private:
  void choose(std::string_view text);

  std::string id_;
  const Setting* setting_;
  std::optional<Time> choice_;
  bool is_moving_ = false;
  Editor::Error error_;
};

}  // namespace lull
