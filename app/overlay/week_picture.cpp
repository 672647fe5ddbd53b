#include "app/overlay/week_picture.hpp"

#include <set>
#include <utility>

#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

constexpr int week_step_s = 30 * 60;  ///< the pointer goes by half hours

constexpr int day_of_row(int row) { return (row + 1) % 7; }
constexpr int row_of_day(int day) { return (day + 6) % 7; }

bool shows_nothing(const Part& entry) {
  return value_of(*entry_settings().find(off_key), entry.values()) == "true";
}

/// Returns a few words for what the entry shows.
std::string caption_of(const Part& entry) {
  if (shows_nothing(entry)) return "Off";
  for (const char* key : {"caption", "playlist", "scene"}) {
    const auto found = entry.values().find(key);
    if (found != entry.values().end() && !found->second.empty())
      return as_label(split(found->second, '\n').front());
  }
  return {};
}

}  // namespace

const Part* entry_at(std::span<const Part* const> entries, int day, int time_s) {
  std::tm time{};
  time.tm_wday = day;
  time.tm_hour = time_s / 3600;
  time.tm_min = time_s / 60 % 60;
  time.tm_sec = time_s % 60;
  const auto found =
      std::ranges::find_if(entries, [&](const Part* entry) { return entry->scope().covers(time); });
  return found == entries.end() ? nullptr : *found;
}

Color WeekPicture::color_of(const Part* entry, std::span<const Part* const> entries) {
  constexpr std::array colors{rgb(0x6fc3ff), rgb(0xffb86b), rgb(0xc3a6ff),
                              rgb(0x7fe0b0), rgb(0xff9ec4), rgb(0xe6dc73)};
  // New entries go first, so counting from the last leaves the others their colours.
  const auto index =
      static_cast<std::size_t>(entries.end() - std::ranges::find(entries, entry)) - 1;
  return shows_nothing(*entry) ? black : colors[index % colors.size()];
}

WeekPicture::Gesture WeekPicture::add(Ui& ui, Rect area, std::span<const Part* const> entries,
                                      const Part* selected, const std::tm& marked) {
  grid_ = {area.x + 36, area.y + 20, area.width - 36, area.height - 20};
  const Interaction interaction = ui.control("week", area);
  draw_frame(ui.brush, area);
  for (int row = 0; row < 7; ++row) draw_row(ui.brush, row, entries, selected);
  const int row = row_of_day(marked.tm_wday);
  const int time_s = second_of_day(marked);
  const Rect mark = bar_of(row, time_s, time_s);
  ui.brush.box(inset(mark, -3, -3), 3, theme::panel);
  ui.brush.box(inset(mark, -1, -2), 1, theme::text);
  if (interaction.focused && ui.focus_is_shown())
    ui.brush.outline(inset(area, -4, -4), theme::radius, 2, theme::text);

  if (interaction.pressed) {
    ui.claim_drag();
    pressed_ = spot_at(ui.pointer());
    drag_ = kind_of_drag(ui.pointer(), selected);
  }
  if (interaction.dragged) return follow_drag(ui);
  const auto point_at = [](Spot spot) {
    return Gesture{Gesture::Type::point_at, day_of_row(spot.row),
                   std::clamp(spot.time_s, 0, seconds_a_day - week_step_s)};
  };
  if (interaction.clicked) return point_at(pressed_);
  if (!interaction.focused) return {};
  const int on_step_s = time_s - time_s % week_step_s;
  if (ui.take_key(Key::left)) return point_at({row, on_step_s - week_step_s});
  if (ui.take_key(Key::right)) return point_at({row, on_step_s + week_step_s});
  if (row > 0 && ui.take_key(Key::up)) return point_at({row - 1, on_step_s});
  if (row < 6 && ui.take_key(Key::down)) return point_at({row + 1, on_step_s});
  return {};
}

int WeekPicture::x_of(int time_s) const {
  return grid_.x + round_to_int(1.0 * grid_.width * time_s / seconds_a_day);
}

WeekPicture::Spot WeekPicture::spot_at(Point pointer) const {
  constexpr int steps = seconds_a_day / week_step_s;
  const int step = round_to_int(1.0 * steps * (pointer.x - grid_.x) / grid_.width);
  return {std::clamp((pointer.y - grid_.y) * 7 / grid_.height, 0, 6),
          std::clamp(step, 0, steps) * week_step_s};
}

Rect WeekPicture::bar_of(int row, int from_s, int to_s) const {
  const int pitch = grid_.height / 7;
  return {x_of(from_s), grid_.y + row * pitch + 1, x_of(to_s) - x_of(from_s), pitch - 2};
}

void WeekPicture::draw_frame(Brush& brush, Rect area) const {
  for (int row = 0; row < 7; ++row) {
    const Rect bar = bar_of(row, 0, seconds_a_day);
    brush.text(as_label(weekday_name(day_of_row(row)).substr(0, 3)),
               {area.x, bar.y, 36, bar.height}, small_text, theme::quiet);
    brush.box(bar, 3, theme::control);
  }
  for (int hour = 0; hour < 24; hour += 3) {
    const int x = x_of(hour * 3600);
    brush.text(std::to_string(hour), {x - 16, area.y, 32, 18}, small_text, theme::quiet,
               Align::centre);
    if (hour > 0) brush.box({x, grid_.y, 1, grid_.height}, 0, theme::panel);
  }
}

void WeekPicture::draw_row(Brush& brush, int row, std::span<const Part* const> entries,
                           const Part* selected) const {
  std::set<int> edges{seconds_a_day};
  for (const Part* entry : entries) edges.insert({entry->scope().from_s, entry->scope().to_s});
  const int day = day_of_row(row);
  int from_s = 0;
  for (const int edge : edges) {
    const Part* const entry = entry_at(entries, day, from_s);
    if (edge < seconds_a_day && entry_at(entries, day, edge) == entry) continue;
    Rect bar = bar_of(row, std::exchange(from_s, edge), edge);
    if (entry == nullptr) continue;
    bar.width = std::max(bar.width, 2);
    brush.box(bar, 3, color_of(entry, entries));
    if (entry == selected || shows_nothing(*entry))
      brush.outline(bar, 3, entry == selected ? 2 : 1,
                    entry == selected ? theme::text : theme::track);
    if (bar.width >= 36)
      brush.text(caption_of(*entry), inset(bar, 5, 0), {12, Weight::regular},
                 shows_nothing(*entry) ? theme::quiet : black);
  }
}

/// A drag that begins on an end of the selected entry moves that end. Any other draws new hours.
WeekPicture::Gesture::Type WeekPicture::kind_of_drag(Point pointer, const Part* selected) const {
  constexpr int reach = 8;
  if (selected == nullptr) return Gesture::Type::draw_hours;
  const Scope& scope = selected->scope();
  const int day = day_of_row(spot_at(pointer).row);
  const int first_day = scope.from_s < scope.to_s ? day : (day + 6) % 7;
  if (scope.days[first_day] && std::abs(pointer.x - x_of(scope.to_s)) <= reach)
    return Gesture::Type::move_end;
  const bool is_at_start = scope.days[day] && std::abs(pointer.x - x_of(scope.from_s)) <= reach;
  return is_at_start ? Gesture::Type::move_start : Gesture::Type::draw_hours;
}

WeekPicture::Gesture WeekPicture::follow_drag(Ui& ui) const {
  const Spot now = spot_at(ui.pointer());
  if (drag_ != Gesture::Type::draw_hours)
    return ui.input(Input::Type::pointer_moved) == nullptr ? Gesture{}
                                                           : Gesture{drag_, 0, now.time_s};
  const auto [from_s, to_s] = std::minmax(pressed_.time_s, now.time_s);
  Gesture drawn{drag_, day_of_row(pressed_.row), from_s, to_s};
  for (int row = std::min(pressed_.row, now.row); row <= std::max(pressed_.row, now.row); ++row) {
    drawn.days.set(day_of_row(row));
    ui.brush.box(bar_of(row, from_s, to_s), 3, theme::accent);
  }
  const Rect label{grid_.x, grid_.y - 20, grid_.width, 18};
  ui.brush.box(inset(label, -8, 0), 0, theme::panel);
  ui.brush.text(formatted("{}–{}", format_time_of_day(from_s), format_time_of_day(to_s)), label,
                strong_text, theme::accent, Align::centre);
  const bool is_done = ui.input(Input::Type::pointer_released) != nullptr && from_s < to_s;
  return is_done ? drawn : Gesture{};
}

}  // namespace lull
