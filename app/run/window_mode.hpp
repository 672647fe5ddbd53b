// The mode of a window: keys.
#pragma once

#include "app/base/files.hpp"
#include "app/run/unattended.hpp"

namespace lull {

class WindowMode final : public UnattendedMode {
 public:
  struct Start {
    std::optional<fs::path> file;
    Settings saved;
    Settings given;
    bool bare = false;
  };

  WindowMode(Player& player, Studio& studio, Warnings& warnings, const Start& /*start*/)
      : UnattendedMode(player, {studio, warnings}) {}

  void close_requested() override { player().quit(); }
};

}  // namespace lull
