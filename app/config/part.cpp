#include "app/config/part.hpp"

#include "app/config/general.hpp"
#include "app/config/toml.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/unicode.hpp"

namespace lull {
namespace {

constexpr const char* monitor_group = "[[monitor]]";
constexpr const char* schedule_group = "[[schedule]]";
constexpr const char* both_groups = "[[monitor]] or [[schedule]]";

std::string days_in_words(Weekdays days) {
  std::string words = replace_all(format_weekdays(days), "-", "–");
  for (int day = 0; day < 7; ++day) {
    const std::string_view name = weekday_name(day).substr(0, 3);
    words = replace_all(words, name, with_capital(name));
  }
  return words;
}

}  // namespace

std::string name_of(Place place) { return place_names().at(static_cast<std::size_t>(place)); }
std::vector<std::string> place_names() { return {"saver", "wallpaper", "kiosk"}; }
std::string title_of(Place place) { return place == Place::saver ? "screensaver" : name_of(place); }

bool Scope::has(Place place) const {
  return places.empty() || std::ranges::count(places, name_of(place)) > 0;
}

bool Scope::has_monitor(std::string_view monitor) const {
  return monitors.empty() || std::ranges::count(monitors, lower_case(monitor), lower_case) > 0;
}

bool Scope::holds(const Where& where) const {
  return (where.place ? has(*where.place) : places.empty()) && has_monitor(where.monitor);
}

bool Scope::covers(const std::tm& time) const {
  const int now = second_of_day(time);
  const bool began_today = days[time.tm_wday] && now >= from_s;
  if (from_s < to_s) return began_today && now < to_s;
  return began_today || (days[(time.tm_wday + 6) % 7] && now < to_s);
}

const Table<Scope>& entry_settings() {
  // clang-format off
  static const Table<Scope> table{"", {
    {monitor_group, {
      {&Scope::name, {.key = "name", .label = "Name", .kind = Kind::line, .max = 200,
        .help = "The monitor's name, as lull list gives it."}},
      {Setting{.key = leave_alone_key, .label = "Leave this monitor alone", .default_value = "false",
        .help = "Lull does not cover it, and shows nothing there."}},
    }},
    {schedule_group, {
      {&Scope::days, {.key = "days", .label = "Days", .kind = Kind::weekdays, .default_value = "every day",
        .help = "The days on which these hours begin."}},
      {&Scope::from_s, {.key = "from", .label = "From", .kind = Kind::time_of_day, .default_value = "00:00",
        .help = "When these hours begin."}},
      {&Scope::to_s, {.key = "to", .label = "To", .kind = Kind::time_of_day, .default_value = "24:00",
        .help = "When they end, which may be on the next day."}},
      {Setting{.key = off_key, .label = "Show nothing", .default_value = "false",
        .help = "The screen is black, and a kiosk turns the display off where it can."}},
      {&Scope::monitors, {.key = "monitors", .label = "Only on", .kind = Kind::names,
        .help = "The monitors that follow these hours, if not all."}},
    }},
    {both_groups, {
      {&Scope::places, {.key = "places", .label = "Only in", .kind = Kind::choices, .choices = place_names(),
        .help = "The places for which the entry counts, if not all."}},
    }},
  }};
  // clang-format on
  return table;
}

std::optional<PartKind> kind_of_section(std::string_view section) {
  if (array_of_section(section) == monitor_heading) return PartKind::monitor;
  if (array_of_section(section) == schedule_heading) return PartKind::hours;
  const bool is_place = std::ranges::count(place_names(), section) > 0;
  return is_place ? std::optional(PartKind::place) : std::nullopt;
}

std::pair<std::string, std::string> split_section(std::string_view section) {
  const std::string_view first = section.substr(0, section.find('.'));
  if (!kind_of_section(first)) return {"", std::string(section)};
  return {std::string(first),
          std::string(section.substr(std::min(section.size(), first.size() + 1)))};
}

bool fits_in(PartKind kind, const Setting& setting) {
  if (entry_settings().find(setting.name()) != nullptr) {
    return kind != PartKind::place &&
           setting.group != (kind == PartKind::monitor ? schedule_group : monitor_group);
  }
  if (kind == PartKind::place) return !setting.is_for_all_places;
  return setting.is_part_of_look() || (kind == PartKind::monitor && setting.name() == rotate_key);
}

Part::Part(std::string section, Settings values)
    : section_(std::move(section)),
      values_(std::move(values)),
      kind_(kind_of_section(section_).value()),
      scope_(entry_settings().read(values_)) {
  if (kind_ == PartKind::place) scope_.places = {section_};
  if (kind_ == PartKind::monitor) scope_.monitors = {std::string(trim(scope_.name))};
}

Settings Part::settings() const {
  Settings settings = values_;
  for (const Setting& row : entry_settings().rows()) {
    if (row.key != off_key && row.key != leave_alone_key) settings.erase(row.key);
  }
  return settings;
}

const Part* find_part(const Parts& parts, std::string_view section) {
  const auto found = std::ranges::find(parts, section, &Part::section);
  return found == parts.end() ? nullptr : &*found;
}

const Part* counterpart_of(const Part& part, const Parts& parts, const Parts& others) {
  const auto is_alike = [&](const Part& other) {
    return other.kind() == part.kind() && other.scope() == part.scope();
  };
  // Entries with the same scope are paired in their order.
  auto earlier = std::count_if(parts.data(), find_part(parts, part.section()), is_alike);
  for (const Part& other : others) {
    if (is_alike(other) && earlier-- == 0) return &other;
  }
  return nullptr;
}

std::string title_of(const Part& part) {
  const Scope& scope = part.scope();
  if (part.kind() == PartKind::hours) {
    const bool is_all_day = scope.from_s == 0 && scope.to_s % seconds_a_day == 0;
    return formatted("{}, {}", days_in_words(scope.days),
                     is_all_day ? "all day"
                                : formatted("{}–{}", format_time_of_day(scope.from_s),
                                            format_time_of_day(scope.to_s)));
  }
  std::vector<std::string> places;
  for (const Place place : all_places) {
    if (!scope.places.empty() && scope.has(place)) places.push_back("the " + title_of(place));
  }
  if (part.kind() == PartKind::place) return places.front();
  return places.empty() ? scope.name : formatted("{} in {}", scope.name, join(places, " and "));
}

}  // namespace lull
