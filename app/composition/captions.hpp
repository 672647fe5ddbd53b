// The clock, the date and the caption, over any scene.
#pragma once

#include <ctime>

#include "app/config/general.hpp"
#include "engine/scene/scene.hpp"

namespace lull {

std::string clock_text(const std::tm& time, ClockStyle style);

class Captions {
 public:
  Captions(const General& general, const View& view, Art& art);

  /// `place` runs from 0 to 1 on each axis, over the room that the view leaves.
  void draw(DrawList& list, std::time_t now, Vec2 place);

  bool shows_anything() const { return clock_ != ClockStyle::off || date_ || !caption_.empty(); }

 private:
  /// Bakes all the lines together, and their shadow, since they change once a minute at most.
  void bake(const std::tm& time);

  Art* art_;
  Size canvas_;
  ClockStyle clock_;
  bool date_;
  std::string caption_;
  std::optional<std::time_t> baked_minute_;
  Sprite words_;
  Sprite shadow_;
};

}  // namespace lull
