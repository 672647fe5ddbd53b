#include "app/overlay/time_row.hpp"

#include <utility>

#include "app/overlay/field.hpp"
#include "app/overlay/stops.hpp"
#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"
#include "engine/core/bad_input.hpp"

namespace lull {

void TimeRow::add(Form& form, Time present) {
  constexpr int label_width = 124;
  constexpr int field_width = 80;
  Ui& ui = form.ui;
  const Time seconds = choice_.value_or(present);
  const std::string time = seconds ? format_duration(*seconds) : setting_->unset;

  Rect line = cut_top(form.page, theme::target);
  const int label_height = ui.brush.paragraph_height(setting_->label, body_text, label_width);
  ui.brush.paragraph(setting_->label,
                     inset(cut_left(line, label_width), 0, (theme::target - label_height) / 2),
                     body_text, theme::text);
  const Rect number = cut_right(line, field_width);
  cut_right(line, theme::margin);
  const Stops stops(*setting_);
  if (const auto stop =
          slider(ui, id_, line, stops.nearest(time), stops.last(), seconds.has_value()))
    choose(stops.text(*stop));
  is_moving_ = ui.held() == id_;
  const bool faulty = !error_.reason.empty();
  if (const auto text =
          field(ui, form.host, number,
                {.id = id_ + ":typed", .text = faulty ? error_.text : time, .faulty = faulty}))
    choose(*text);
  cut_top(form.page, theme::gap);
  if (!faulty) return;
  note(ui, form.page, as_label(error_.reason), theme::danger);
  cut_top(form.page, theme::gap);
}

TimeRow::Time TimeRow::take_choice() { return std::exchange(choice_, std::nullopt).value(); }

void TimeRow::choose(std::string_view text) {
  try {
    choice_.emplace(parse_duration(validate(*setting_, text)));
    error_ = {};
  } catch (const BadInput& error) {
    error_ = {std::string(text), error.what()};
  }
}

}  // namespace lull
