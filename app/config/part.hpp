// A part is a section of the settings file that applies only in one place, on one monitor, or at
// some hours of the week: [wallpaper], a [[monitor]] entry or a [[schedule]] entry.
#pragma once

#include <array>
#include <ctime>

#include "engine/core/time.hpp"
#include "engine/settings/settings.hpp"

namespace lull {

/// The ways in which Lull shows with nobody at work in it. Each can have a look of its own.
enum class Place { saver, wallpaper, kiosk };
inline constexpr std::array all_places{Place::saver, Place::wallpaper, Place::kiosk};

/// Returns "saver", as in the settings file.
std::string name_of(Place place);
std::vector<std::string> place_names();
/// Returns "screensaver", as in a sentence.
std::string title_of(Place place);

/// Where a look is shown. A window is in no place, and on no monitor in particular.
struct Where {
  std::optional<Place> place{};
  std::string monitor{};
  bool operator==(const Where&) const = default;
};

inline constexpr std::string_view monitor_heading = "monitor";
inline constexpr std::string_view schedule_heading = "schedule";
inline constexpr const char* off_key = "off";
inline constexpr const char* leave_alone_key = "leave-alone";

inline int second_of_day(const std::tm& time) {
  return (time.tm_hour * 60 + time.tm_min) * 60 + std::min(time.tm_sec, 59);
}

/// Where and when a part applies. An empty list sets no limit.
struct Scope {
  std::vector<std::string> places;
  std::vector<std::string> monitors;
  std::string name;  ///< of a [[monitor]], which is also the one item of `monitors`
  Weekdays days;     ///< the days on which the hours begin
  int from_s = 0;    ///< in seconds after midnight
  int to_s = 0;      ///< likewise; a value <= `from_s` means the next day

  bool has(Place place) const;
  bool has_monitor(std::string_view monitor) const;
  bool holds(const Where& where) const;
  bool covers(const std::tm& time) const;
  bool operator==(const Scope&) const = default;
};

/// The keys that only [[monitor]] and [[schedule]] entries have.
const Table<Scope>& entry_settings();

enum class PartKind { place, monitor, hours };

/// Returns nothing unless the section is that of a part, such as "kiosk" or "schedule[2]".
std::optional<PartKind> kind_of_section(std::string_view section);
/// Splits "kiosk.bounce" into "kiosk" and "bounce". The first is empty outside a part.
std::pair<std::string, std::string> split_section(std::string_view section);

/// Whether the setting may stand in such a part.
bool fits_in(PartKind kind, const Setting& setting);

class Part {
 public:
  /// `section` must be that of a part. It also tells this part from the others.
  Part(std::string section, Settings values);

  const std::string& section() const { return section_; }
  PartKind kind() const { return kind_; }
  const Scope& scope() const { return scope_; }
  /// All its keys.
  const Settings& values() const { return values_; }
  /// Its keys but for those of its scope.
  Settings settings() const;

  bool operator==(const Part&) const = default;

 private:
  std::string section_;
  Settings values_;
  PartKind kind_;
  Scope scope_;
};

using Parts = std::vector<Part>;

/// Returns null if no part has that section.
const Part* find_part(const Parts& parts, std::string_view section);

/// Finds one of `parts` among `others`, which may have been read from the file after it changed.
/// Entries are known by their scope, since their numbers change. Returns null if it has gone.
const Part* counterpart_of(const Part& part, const Parts& parts, const Parts& others);

/// Returns words such as "the kiosk", "HDMI-2 in the kiosk" or "Mon–Fri, 07:00–11:00".
std::string title_of(const Part& part);

}  // namespace lull
