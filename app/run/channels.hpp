// A channel is one run of scenes, with the monitors that show it. Monitors that mirror or span
// share one. It carries on while other monitors come and go.
#pragma once

#include "app/run/screen.hpp"

namespace lull {

struct Channel {
  std::vector<std::size_t> screens;   ///< indices of the run's screens
  std::vector<std::string> monitors;  ///< their names
  int variation = 0;                  ///< tells its seed from those of the other channels
  std::unique_ptr<Playback> playback{};
};

/// Returns a channel for each group of the monitors. One that has a monitor of an old channel takes
/// over its playback. A new one has none yet.
inline std::vector<Channel> regrouped(std::vector<Channel> old, std::span<const std::string> names,
                                      std::span<const std::vector<std::size_t>> groups) {
  std::vector<Channel> channels;
  for (const std::vector<std::size_t>& group : groups) {
    Channel& channel = channels.emplace_back(Channel{group, {}, -1});
    for (const std::size_t index : group) channel.monitors.push_back(names[index]);
    const auto before = std::ranges::find_if(old, [&](const Channel& other) {
      return std::ranges::find_first_of(other.monitors, channel.monitors) != other.monitors.end();
    });
    if (before == old.end()) continue;
    channel.variation = before->variation;
    channel.playback = std::move(before->playback);
    old.erase(before);
  }
  for (Channel& channel : channels) {
    for (int number = 0; channel.variation < 0; ++number) {
      if (std::ranges::count(channels, number, &Channel::variation) > 0) continue;
      channel.variation = number;
      // A monitor that takes another's place, as after a change of cable, carries its run on.
      const auto before = std::ranges::find(old, number, &Channel::variation);
      if (before != old.end()) channel.playback = std::move(before->playback);
    }
  }
  return channels;
}

}  // namespace lull
