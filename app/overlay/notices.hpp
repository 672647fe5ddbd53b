// Short messages that appear over the scene and fade by themselves.
#pragma once

#include <deque>

#include "app/overlay/brush.hpp"
#include "engine/core/time.hpp"

namespace lull {

class Notices {
 public:
  explicit Notices(const Toolbox& tools) : brush_(tools) {}

  /// A longer message stays longer.
  void post(const std::string& message, Nanos now);
  /// True while one is on screen, or has just left it.
  bool update(Nanos now);
  /// At the bottom left of the canvas, clear of `covered` logical pixels on its right. A script's
  /// `error` stands at the top left.
  void draw(DrawList& list, double scale, Nanos now, int covered = 0, std::string_view error = {});

 private:
  struct Notice {
    std::string message;
    Nanos until;
  };

  void draw_error(std::string_view error, int room);

  Brush brush_;
  std::deque<Notice> notices_;
};

}  // namespace lull
