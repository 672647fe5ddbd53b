#include "app/overlay/switch_rows.hpp"

#include <utility>

#include "app/overlay/stops.hpp"
#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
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

void add_switch_row(Form& form, const std::string& id, std::string_view label, SwitchState& state,
                    const std::function<void()>& turn_on) {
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
    on ? state.make_wish({.on = false}) : turn_on();
  title.width = words_width;
  ui.brush.text(label, cut_top(title, 24), {body_text.px, Weight::bold}, theme::text);
  ui.brush.paragraph(verdict, title, small_text, color);
  if (on && state.status()) add_advice(form, id, state.status()->report);
}

std::vector<std::string> monitors_of_kiosk(const Workbench& bench) {
  Configuration kiosk = bench.editor.draft().whole();
  kiosk.where = {Place::kiosk};
  std::vector<std::string> names;
  for (const MonitorInfo& monitor : bench.host.monitors()) {
    if (!kiosk.leaves_alone(monitor.name)) names.push_back(monitor.name);
  }
  return names;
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
      lock_screen_(switches.lock_screen, background),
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
  lock_screen_.update(are_shown, now);
}

void SwitchRows::add(Form& form) {
  const std::optional<Place> selected = form.editor.selection().where.place;
  if (std::exchange(selected_, selected) != selected) first_ = selected;
  auto places = all_places;
  std::stable_partition(places.begin(), places.end(), [&](Place place) { return place == first_; });
  for (const Place place : places) {
    if (!state_of(place).exists()) continue;
    add_switch(form, place);
    if (place != Place::saver) continue;
    add_times(form);
    if (lock_screen_.exists()) add_lock_screen(form);
  }
}

bool SwitchRows::ask_about_other_monitors(const Workbench& bench, SettingsSaver& saver) {
  const std::string monitor = bench.editor.selection().where.monitor;
  std::vector<std::string> others = monitors_of_kiosk(bench);
  if (std::erase(others, monitor) == 0 || others.empty()) return false;
  const auto on_all = [this, bench, &saver] { turn_on(bench, saver, Place::kiosk, kiosk_); };
  const auto on_one = [=] {
    for (const std::string& other : others) {
      const Selection selection{{Place::kiosk, other}};
      bench.editor.draft().edit_parts([&](PartDraft& parts) {
        parts.set(selection, layered(PartDraft::values_in(parts.shown(), selection),
                                     {{leave_alone_key, "true"}}));
      });
    }
    on_all();
  };
  bench.question = {
      "Only on this monitor?",
      formatted("Besides {}, the kiosk would cover {}.", monitor, join(others, " and ")),
      {{"kiosk:cancel", "Cancel"},
       {"kiosk:all", "Cover all", on_all},
       {"kiosk:only", "Only this one", on_one}},
      2};
  return true;
}

/// A place shows the saved settings, so the look on show is first saved as that place's own.
void SwitchRows::turn_on(const Workbench& bench, SettingsSaver& saver, Place place,
                         SwitchState& state) {
  const bool has_flags = saver.has_look_from_flags() || !bench.files.is_usual_file();
  bench.editor.give_look_to(place);
  selected_ = place;
  const auto flip = [=, this, &state] {
    if (has_flags)
      bench.host.tell("It will show your usual settings, without what this run's flags gave");
    if (place == Place::kiosk) {
      bench.host.perform(Action::hold_off_kiosk);
      const std::vector<std::string> covered = monitors_of_kiosk(bench);
      bench.host.tell(formatted("The kiosk covers {}, but never this window. Ctrl+Alt+Q leaves it",
                                covered.empty() ? "no monitor now" : join(covered, " and ")));
    }
    const bool has_time = &state == &saver_ && start_.has_choice();
    state.make_wish({.on = true, .idle_s = has_time ? start_.take_choice() : std::nullopt});
  };
  bench.editor.draft().has_unsaved() ? saver.save(flip) : flip();
}

void SwitchRows::add_switch(Form& form, Place place) {
  constexpr std::array<std::pair<const char*, const char*>, 3> names{
      {{"use-as-screensaver", "Use as my screensaver"},
       {"use-as-wallpaper", "Use as my wallpaper"},
       {"start-as-kiosk", "Start as a kiosk at login"}}};
  const auto [id, label] = names.at(static_cast<std::size_t>(place));
  SwitchState& state = state_of(place);
  add_switch_row(form, id, label, state, [&] {
    if (place != Place::kiosk || !ask_about_other_monitors(form, form.saver))
      turn_on(form, form.saver, place, state);
  });
}

void SwitchRows::add_lock_screen(Form& form) {
  add_switch_row(form, "show-on-lock-screen", "Show on my lock screen", lock_screen_,
                 [&] { turn_on(form, form.saver, Place::saver, lock_screen_); });
  const std::optional<SwitchStatus>& status = lock_screen_.status();
  if (status && !status->enabled && !status->report.error.empty()) return;  // it can't be turned on
  note(form.ui, form.page, lock_screen_notice,
       lock_screen_.shows_on() ? theme::pending : theme::quiet);
  cut_top(form.page, theme::gap);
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
