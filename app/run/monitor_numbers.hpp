// Shows each monitor's number and name on it for a few seconds. That is an ordinary saver, in which
// each monitor has a caption of its own.
#pragma once

#include "app/config/configuration.hpp"
#include "app/desktop/monitor_info.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {

/// Each number is turned as `user`, the user's configuration, turns that monitor.
inline Configuration monitor_numbers(const Schema& schema, const Configuration& user,
                                     std::span<const MonitorInfo> monitors) {
  Configuration numbers{.given = {{scene_key, "blank"},
                                  {"seed", "numbers"},
                                  {"caption-position", "center"},
                                  {"caption-size", "16"},
                                  {"backdrop", "shadow"},
                                  {"exit-after", "4s"},
                                  {"exit-distance", "1000"}}};
  for (const MonitorInfo& monitor : monitors) {
    const std::size_t number = numbers.parts.size() + 1;
    const Settings own = user.on_monitor(monitor.name).settings();
    numbers.parts.emplace_back(
        formatted("{}[{}]", monitor_heading, number),
        Settings{{"name", monitor.name},
                 {"caption", formatted("{}\n{}", number, printable(monitor.name))},
                 {rotate_key, value_of(schema.named(rotate_key), own)}});
  }
  return numbers;
}

}  // namespace lull
