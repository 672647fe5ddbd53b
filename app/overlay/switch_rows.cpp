#include "app/overlay/switch_rows.hpp"

#include <utility>

#include "app/overlay/field.hpp"
#include "app/overlay/stops.hpp"
#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"
#include "engine/core/bad_input.hpp"

namespace lull {
namespace {

constexpr const char* slider_id = "start-after";

std::pair<std::string, Color> verdict_of(const SwitchState& state) {
  if (state.wish()) return {"One moment…", theme::quiet};
  if (!state.failure().empty()) return {as_label(state.failure()) + ".", theme::danger};
  if (!state.status()) return {" ", theme::quiet};
  const SwitchStatus& status = *state.status();
  return {status.summary(), status.is_working() ? theme::accent
                            : status.enabled    ? theme::pending
                                                : theme::quiet};
}

void add_advice(Form& form, const std::string& id, const desktop::Report& report) {
  if (report.advice.empty()) return;
  note(form.ui, form.page, report.advice, theme::pending);
  if (report.line_to_add.empty()) return;
  cut_top(form.page, 4);
  constexpr int copy_width = 64;
  const int text_height = form.ui.brush.paragraph_height(
      report.line_to_add, small_text, form.page.width - copy_width - theme::gap - 2 * 12);
  Rect line = cut_top(form.page, std::max(theme::target, text_height + 2 * theme::gap));
  if (button(form.ui, cut_right(line, copy_width), {id + ":copy", "Copy"})) {
    form.host.copy(report.line_to_add);
    form.host.tell("Copied the line");
  }
  cut_right(line, theme::gap);
  form.ui.brush.box(line, theme::radius, theme::card);
  form.ui.brush.paragraph(report.line_to_add, inset(line, 12, (line.height - text_height) / 2),
                          small_text, theme::text);
  cut_top(form.page, theme::gap);
}

/// A time that is always set, unlike the flag's.
const Setting& time_setting() {
  static const Setting setting = [] {
    Setting time = idle_setting();
    time.unset.clear();
    return time;
  }();
  return setting;
}

}  // namespace

void SwitchRows::update(bool are_shown, Nanos now) {
  // Each change of time rewrites the desktop's settings, so it waits until the slider is let go.
  if (has_new_time() && !(are_shown && time_is_moving_))
    saver_.make_wish({true, std::exchange(chosen_idle_s_, std::nullopt)});
  saver_.update(are_shown, now);
  wallpaper_.update(are_shown, now);
}

void SwitchRows::add(Form& form) {
  if (saver_.exists()) {
    add_switch(form, saver_, "use-as-screensaver", "Use as my screensaver");
    add_time(form);
  }
  if (wallpaper_.exists()) add_switch(form, wallpaper_, "use-as-wallpaper", "Use as my wallpaper");
  if (!saver_.shows_on() || !wallpaper_.shows_on()) return;
  note(form.ui, form.page, "Both show the look that you save.", theme::quiet);
  cut_top(form.page, theme::gap);
}

void SwitchRows::add_switch(Form& form, SwitchState& state, const std::string& id,
                            std::string_view label) {
  Ui& ui = form.ui;
  divider(ui, form.page);
  cut_top(form.page, theme::gap);
  const auto [verdict, color] = verdict_of(state);
  const int words_width = form.page.width - theme::target - theme::gap;
  Rect title = cut_top(
      form.page, 24 + theme::gap + ui.brush.paragraph_height(verdict, small_text, words_width));
  const bool on = state.shows_on();
  // What starts is the saved look, so turning it on saves.
  if (toggle(ui, id, {title.x + words_width + theme::gap, title.y, theme::target, theme::target},
             on) &&
      (on || form.editor.draft().unsaved().empty() || form.editor.save())) {
    if (!on && (form.editor.has_look_from_flags() || !form.editor.edits_usual_file()))
      form.host.tell("It will show your usual settings, without what this run's flags gave");
    state.make_wish(
        {!on, &state == &saver_ && !on ? std::exchange(chosen_idle_s_, {}) : std::nullopt});
  }
  title.width = words_width;
  ui.brush.text(label, cut_top(title, 24), {body_text.px, Weight::bold}, theme::text);
  ui.brush.paragraph(verdict, title, small_text, color);
  if (on && state.status()) add_advice(form, id, state.status()->report);
}

void SwitchRows::add_time(Form& form) {
  Ui& ui = form.ui;
  std::optional<double> idle_s = chosen_idle_s_;
  if (!idle_s && saver_.wish()) idle_s = saver_.wish()->idle_s;
  if (!idle_s && saver_.status()) idle_s = saver_.status()->idle_s;
  const std::string time = format_duration(idle_s.value_or(desktop::usual_idle_s));

  Rect line = cut_top(form.page, theme::target);
  ui.brush.text(time_setting().label, cut_left(line, 92), body_text, theme::text);
  const Rect number = cut_right(line, 80);
  cut_right(line, theme::margin);
  const Stops stops(time_setting());
  if (const auto stop = slider(ui, slider_id, line, stops.nearest(time), stops.last(), true))
    choose_time(stops.text(*stop));
  time_is_moving_ = ui.held() == slider_id;
  const bool faulty = !refused_time_.reason.empty();
  if (const auto text = field(ui, form.host, number,
                              {.id = std::string(slider_id) + ":typed",
                               .text = faulty ? refused_time_.text : time,
                               .faulty = faulty}))
    choose_time(*text);
  if (faulty) {
    cut_top(form.page, theme::gap);
    note(ui, form.page, as_label(refused_time_.reason), theme::danger);
  }
  cut_top(form.page, theme::gap + 2);
}

void SwitchRows::choose_time(std::string_view text) {
  try {
    chosen_idle_s_ = parse_duration(validate(time_setting(), text));
    refused_time_ = {};
  } catch (const BadInput& refusal) {
    refused_time_ = {std::string(text), refusal.what()};
  }
}

}  // namespace lull
