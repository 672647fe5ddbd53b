// The settings that belong to no one scene. In the file they stand at the top, under no heading.
#pragma once

#include "engine/scene/catalog.hpp"

namespace lull {

enum class PainterChoice { automatic, gpu, cpu };
enum class Arrangement { each, mirror, span, primary };
enum class Preference { automatic, on, off };
enum class ClockStyle { off, hours_12, hours_24 };

inline constexpr int largest_side_px = 16384;
inline constexpr int wallpaper_fps = 30;
inline constexpr double longest_time_s = 30 * 86400;

struct General {
  std::vector<std::string> scenes;
  std::optional<double> cycle_s;
  bool shuffle = false;
  std::string seed;
  ClockStyle clock{};
  bool date = false;
  std::string caption;
  std::optional<int> fps;
  bool save_battery = false;
  PainterChoice painter{};
  std::optional<double> scale;
  std::optional<Size> size;
  Preference reduced_motion{};
  Arrangement displays{};
  double exit_distance_px = 0;
  double exit_grace_s = 0;
  std::optional<double> dim_after_s;
  std::optional<double> exit_after_s;
};

Table<General> general_settings(const Catalog& catalog);

}  // namespace lull
