#include "app/overlay/switch_rows.hpp"

#include <utility>

#include "app/overlay/stops.hpp"
#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

std::pair<std::string, Color> verdict_of(const SwitchState& state) {
  if (state.is_busy()) return {"One moment…", theme::quiet};
  if (!state.error().empty()) return {as_label(state.error()) + ".", theme::danger};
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

/// The setting for the idle time before the saver starts. In the panel it can't be left unset.
Setting time_setting() {
  Setting time = idle_setting();
  time.unset.clear();
  return time;
}

}  // namespace

void TimeRow::add(Form& form, Time present) {
  constexpr int label_width = 124;
  constexpr int field_width = 80;
  Ui& ui = form.ui;
  const Time seconds = choice_.value_or(present);
  const std::string time = seconds ? format_duration(*seconds) : setting_.unset;

  Rect line = cut_top(form.page, theme::target);
  const int label_height = ui.brush.paragraph_height(setting_.label, body_text, label_width);
  ui.brush.paragraph(setting_.label,
                     inset(cut_left(line, label_width), 0, (theme::target - label_height) / 2),
                     body_text, theme::text);
  const Rect number = cut_right(line, field_width);
  cut_right(line, theme::margin);
  const Stops stops(setting_);
  if (const auto stop =
          slider(ui, id_, line, stops.nearest(time), stops.last(), seconds.has_value()))
    choose(stops.text(*stop));
  is_moving_ = ui.held() == id_;
  const bool has_error = !error_.reason.empty();
  if (const auto text = field(
          ui, form.host, number,
          {.id = id_ + ":typed", .text = has_error ? error_.text : time, .has_error = has_error}))
    choose(*text);
  cut_top(form.page, theme::gap);
  if (!has_error) return;
  note(ui, form.page, as_label(error_.reason), theme::danger);
  cut_top(form.page, theme::gap);
}

TimeRow::Time TimeRow::take_choice() { return std::exchange(choice_, std::nullopt).value(); }

void TimeRow::choose(std::string_view text) {
  try {
    choice_.emplace(parse_duration(validate(setting_, text)));
    error_ = {};
  } catch (const BadInput& error) {
    error_ = {std::string(text), error.what()};
  }
}

SwitchRows::SwitchRows(const Switches& switches, const Schema& schema, Background& background)
    : saver_(switches.saver, background),
      wallpaper_(switches.wallpaper, background),
      kiosk_(switches.kiosk, background),
      start_("start-after", time_setting()),
      password_("lock-after", schema.general().row(&General::lock_after_s)) {}

void SwitchRows::update(bool are_shown, Nanos now) {
  // Each change of time rewrites settings on the disk, so it waits until the slider is let go.
  if (has_new_time() && !(are_shown && start_.is_moving()))
    saver_.make_wish({.on = true, .idle_s = start_.take_choice()});
  if (password_.has_choice() && !(are_shown && password_.is_moving()))
    saver_.make_wish({.lock_after_s = std::make_optional(password_.take_choice())});
  saver_.update(are_shown, now);
  wallpaper_.update(are_shown, now);
  kiosk_.update(are_shown, now);
}

void SwitchRows::add(Form& form) {
  if (saver_.exists()) {
    add_switch(form, Place::saver, saver_, "use-as-screensaver", "Use as my screensaver");
    add_times(form);
  }
  if (wallpaper_.exists())
    add_switch(form, Place::wallpaper, wallpaper_, "use-as-wallpaper", "Use as my wallpaper");
  if (kiosk_.exists())
    add_switch(form, Place::kiosk, kiosk_, "start-as-kiosk", "Start as a kiosk at login");
}

/// A place shows the saved settings, so the look on show is first saved as that place's own.
void SwitchRows::turn_on(Form& form, Place place, SwitchState& state) {
  const bool has_flags = form.saver.has_look_from_flags() || !form.files.is_usual_file();
  form.editor.give_look_to(place);
  const auto flip = [=, this, &state, &host = form.host] {
    if (has_flags)
      host.tell("It will show your usual settings, without what this run's flags gave");
    if (place == Place::kiosk) {
      host.perform(Action::hold_off_kiosk);
      host.tell("The kiosk covers this screen once you close Lull. Ctrl+Alt+Q leaves it");
    }
    const bool has_time = place == Place::saver && start_.has_choice();
    state.make_wish({.on = true, .idle_s = has_time ? start_.take_choice() : std::nullopt});
  };
  form.editor.draft().has_unsaved() ? form.saver.save(flip) : flip();
}

void SwitchRows::add_switch(Form& form, Place place, SwitchState& state, const std::string& id,
                            std::string_view label) {
  Ui& ui = form.ui;
  divider(ui, form.page);
  cut_top(form.page, theme::gap);
  const auto [verdict, color] = verdict_of(state);
  const int words_width = form.page.width - theme::target - theme::gap;
  Rect title = cut_top(
      form.page, 24 + theme::gap + ui.brush.paragraph_height(verdict, small_text, words_width));
  const bool on = state.shows_on();
  if (toggle(ui, id, {title.x + words_width + theme::gap, title.y, theme::target, theme::target},
             on))
    on ? state.make_wish({.on = false}) : turn_on(form, place, state);
  title.width = words_width;
  ui.brush.text(label, cut_top(title, 24), {body_text.px, Weight::bold}, theme::text);
  ui.brush.paragraph(verdict, title, small_text, color);
  if (on && state.status()) add_advice(form, id, state.status()->report);
}

void SwitchRows::add_times(Form& form) {
  start_.add(form, saver_.idle_s().value_or(desktop::usual_idle_s));
  if (saver_.question()) add_question(form);
  password_.add(form, saver_.lock_after_s());
  if (!saver_.status()) return;
  const SwitchStatus& status = *saver_.status();
  if (!status.lock_error.empty()) {
    note(form.ui, form.page, status.lock_error, theme::danger);
    cut_top(form.page, theme::gap);
  }
  if (status.enabled && !status.timeline.empty()) add_timeline(form, status);
}

void SwitchRows::add_question(Form& form) {
  note(form.ui, form.page, saver_.question()->warning, theme::pending);
  cut_top(form.page, theme::gap);
  const Rect line = cut_top(form.page, theme::target);
  cut_top(form.page, theme::gap);
  const bool declines = button(form.ui, column_of(line, 0, 2, theme::gap),
                               {"later-lock:no", "Keep my lock's time", "", Emphasis::strong});
  const bool agrees =
      button(form.ui, column_of(line, 1, 2, theme::gap), {"later-lock:yes", "Lock later"});
  if (declines || agrees) saver_.answer_question(agrees);
}

void SwitchRows::add_timeline(Form& form, const SwitchStatus& status) {
  Brush& brush = form.ui.brush;
  constexpr std::string_view label = "Lock settings";
  const int button_width =
      status.has_settings ? brush.width(label, body_text) + 2 * theme::margin : 0;
  const std::string words = replace_all(as_label(status.timeline), ", ", ",\n");
  const std::vector<std::string_view> steps = split(words, '\n');
  const int words_height = static_cast<int>(steps.size()) * small_text.line_height();
  Rect line = cut_top(form.page, std::max(words_height, button_width == 0 ? 0 : theme::target));
  cut_top(form.page, theme::gap);
  const Rect place = inset(cut_right(line, button_width), 0, (line.height - theme::target) / 2);
  if (button_width > 0 && button(form.ui, place, {"desktop-settings", label}))
    saver_.make_wish({.opens_settings = true});
  cut_top(line, (line.height - words_height) / 2);
  for (const std::string_view step : steps)
    brush.text(step, cut_top(line, small_text.line_height()), small_text, theme::text);
}

}  // namespace lull
