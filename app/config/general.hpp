// The settings that belong to no one scene. In the file they stand at the top, under no heading.
#pragma once

#include <array>

#include "engine/core/time.hpp"
#include "engine/draw/rotation.hpp"
#include "engine/scene/catalog.hpp"

namespace lull {

enum class PainterChoice { automatic, gpu, cpu };
enum class Arrangement { each, mirror, span, primary };
enum class Preference { automatic, on, off };
enum class ClockStyle { off, hours_12, hours_24 };
enum class ClockFormat { minutes, seconds };
enum class DateFormat { words, weekday, numbers, iso };
enum class Backdrop { card, shadow };
/// The cells of a three-by-three grid, row by row.
enum class Position {
  top_left,
  top,
  top_right,
  left,
  center,
  right,
  bottom_left,
  bottom,
  bottom_right
};

inline constexpr int largest_side_px = 16384;
inline constexpr int wallpaper_fps = 30;
inline constexpr double longest_time_s = 30 * seconds_a_day;

// The two keys that choose what is shown. lineup.hpp reads and writes them.
inline constexpr const char* scene_key = "scene";
inline constexpr const char* playlist_key = "playlist";

inline constexpr const char* rotate_key = "rotate";

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there are few, so order by topic
struct General {
  std::optional<double> cycle_s;
  bool shuffle = false;
  std::string seed;
  ClockStyle clock{};
  Position clock_position{};
  double clock_percent = 0;
  Color clock_color;
  ClockFormat clock_format{};
  Backdrop backdrop{};
  bool date = false;
  std::optional<Position> date_position;  ///< an empty position or colour follows the clock's
  double date_percent = 0;
  std::optional<Color> date_color;
  DateFormat date_format{};
  std::string caption;
  std::optional<Position> caption_position;
  double caption_percent = 0;
  std::optional<Color> caption_color;
  Weight caption_format{};
  std::optional<Deadline> countdown;
  std::string countdown_before;
  std::string countdown_zero;
  std::optional<Position> countdown_position;
  std::optional<double> countdown_percent;
  std::optional<Color> countdown_color;
  std::optional<int> fps;
  bool save_battery = false;
  PainterChoice painter{};
  std::optional<double> scale;
  std::optional<Size> size;
  Preference reduced_motion{};
  Arrangement displays{};
  Rotation rotation{};
  bool exit_hint = false;
  double exit_distance_px = 0;
  double exit_grace_s = 0;
  std::optional<double> dim_after_s;
  std::optional<double> exit_after_s;
  std::optional<double> lock_after_s;
};

Table<General> general_settings(const Catalog& catalog);

/// The settings that put words over the scene. Each is off by default.
inline std::array<const Setting*, 4> words_of(const Table<General>& general) {
  return {&general.row(&General::clock), &general.row(&General::date),
          &general.row(&General::caption), &general.row(&General::countdown)};
}

}  // namespace lull
