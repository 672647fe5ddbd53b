#include "app/overlay/place_bar.hpp"

#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"

namespace lull {

PlaceBar::PlaceBar(const Workbench& bench, const Switches& switches)
    : bench_(bench), places_{std::nullopt, Place::saver, Place::kiosk} {
  // A saver and a kiosk can be started by hand even where they have no switch.
  if (switches.wallpaper) places_.insert(places_.end() - 1, Place::wallpaper);
}

void PlaceBar::update(Nanos now) {
  if (now < next_poll_) return;
  next_poll_ = now + std::chrono::seconds(1);
  monitors_ = bench_.host.monitors();
}

std::vector<std::string> PlaceBar::monitor_names() const {
  std::vector<std::string> names;
  const auto add_name = [&](const std::string& name) {
    if (std::ranges::count(names, lower_case(name), lower_case) == 0) names.push_back(name);
  };
  for (const MonitorInfo& monitor : monitors_) add_name(monitor.name);
  for (const Part& part : bench_.editor.draft().parts().shown())
    std::ranges::for_each(part.scope().monitors, add_name);
  if (const std::string& selected = bench_.editor.selection().where.monitor; !selected.empty())
    add_name(selected);
  return names;
}

std::optional<Vec2> PlaceBar::size_of_screen() const {
  const Selection& selection = bench_.editor.selection();
  const Rotation rotation = bench_.host.composition().general().rotation;
  const auto monitor = std::ranges::find(monitors_, selection.where.monitor, &MonitorInfo::name);
  const bool is_known = !selection.where.monitor.empty() && monitor != monitors_.end();
  if (!selection.kind() || (!is_known && rotation == Rotation::none)) return std::nullopt;
  const Size size = is_known ? monitor->bounds.size() : round_to_size(bench_.host.view().size);
  return to_vec2(rotated(size, rotation));
}

bool PlaceBar::add(Ui& ui, Rect& panel) {
  const auto next_line = [&](int height, int space_below) {
    const Rect line = inset(cut_top(panel, height), theme::margin, 0);
    cut_top(panel, space_below);
    return line;
  };
  const std::vector<std::string> names = monitor_names();
  const int lines = names.size() > 1 ? 2 : 1;
  ui.brush.box({panel.x, panel.y, panel.width, 32 + lines * (theme::target + 4)}, 0, theme::card);
  cut_top(panel, 4);
  const bool is_of_hours = bench_.editor.selection().kind() == PartKind::hours;
  ui.brush.text(what_is_edited(), next_line(24, 0), strong_text,
                is_of_hours ? theme::pending : theme::text);
  Rect line = next_line(theme::target, 4);
  line.width += theme::gap;
  const Rect close = cut_right(line, theme::target);
  add_places(ui, line);
  const bool closes = button(ui, close, {"close", "", "close", Emphasis::flat});
  if (lines > 1) add_monitors(ui, next_line(theme::target, 4), names);
  cut_top(panel, 4);
  return closes;
}

std::string PlaceBar::what_is_edited() const {
  const auto& [where, hours] = bench_.editor.selection();
  std::string words = "Editing " + (where.place ? "the " + title_of(*where.place) : "every place");
  if (!where.monitor.empty()) words += " on " + printable(where.monitor);
  if (const Part* part = find_part(bench_.editor.draft().parts().shown(), hours))
    return formatted("{}: {}", words, title_of(*part));
  if (!bench_.editor.previews_another_hour()) return words;
  const std::tm time = bench_.editor.previewed_time();
  return formatted("{}, as on {} at {:02}:{:02}", words, with_capital(weekday_name(time.tm_wday)),
                   time.tm_hour, time.tm_min);
}

void PlaceBar::add_places(Ui& ui, Rect line) {
  std::vector<std::string> labels;
  for (const auto& place : places_)
    labels.push_back(place ? as_label(title_of(*place)) : "Everywhere");
  const Where where = bench_.editor.selection().where;
  const auto chosen = static_cast<int>(std::ranges::find(places_, where.place) - places_.begin());
  if (const auto wanted = segments(ui, "place", line, labels, chosen))
    bench_.editor.select({{places_[*wanted], where.monitor}});
}

void PlaceBar::add_monitors(Ui& ui, Rect line, const std::vector<std::string>& names) {
  constexpr std::size_t most_with_names = 2;
  const Rect identify = cut_right(line, 80);
  cut_right(line, 4);
  std::vector<std::string> labels{names.size() > most_with_names ? "All" : "All monitors"};
  for (const std::string& name : names) {
    const std::string number = std::to_string(labels.size());
    labels.push_back(labels.size() > monitors_.size() ? printable(name)
                     : names.size() > most_with_names
                         ? number
                         : formatted("{} · {}", number, printable(name)));
  }
  const Where where = bench_.editor.selection().where;
  const auto found = std::ranges::find(names, lower_case(where.monitor), lower_case);
  const int chosen = where.monitor.empty() ? 0 : static_cast<int>(found - names.begin()) + 1;
  if (const auto wanted = segments(ui, "monitor", line, labels, chosen))
    bench_.editor.select({{where.place, *wanted == 0 ? "" : names[*wanted - 1]}});
  if (button(ui, identify, {"identify", "Identify"})) bench_.host.perform(Action::number_monitors);
}

}  // namespace lull
