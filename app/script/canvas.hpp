// The canvas on which a script draws. It converts shapes in the script's logical pixels to the
// items of a draw list, and limits how much work one frame may give the painter.
#pragma once

#include <vector>

#include "app/script/sprites.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull::script {

class Canvas {
 public:
  static constexpr int most_items = 100'000;

  void begin(const View& view);
  /// Swaps the finished frame into `list`. The next frame reuses the memory that `list` had.
  void finish(DrawList& list);

  // These take logical pixels, and skip shapes that are off the screen or have a NaN in them. Each
  // throws BadInput once the frame would take too long to paint.
  void rect(Vec2 corner, Vec2 size, Color color);
  void quad(const Corners& shape, Color color);
  void sprite(ScriptSprite& sprite, Vec2 centre, Color tint, double scale, double radians);
  void stretch(ScriptSprite& sprite, const Corners& shape, Color tint);

  Color background = black;
  Blend blend = Blend::over;

 private:
  void count_item();
  const Baked& bake(ScriptSprite& sprite, int halvings);
  /// Counts the work of painting an upright box. Returns false if it is off the screen.
  bool count_upright(Vec2 from, Vec2 to, double work_per_pixel);
  void add_quad(const Sprite* sprite, const Corners& shape, Color color);
  /// `box` holds the positions on the screen of the four corners of the sprite's box.
  void add_stretched(const Baked& baked, const Corners& box, Color tint);
  void count_work(double work);

  double scale_ = 1;
  Vec2 canvas_;
  int item_count_ = 0;
  double work_left_ = 0;
  DrawList list_;
  /// Keeps this frame's sprites counted towards the memory limit, even if the script drops them.
  std::vector<std::shared_ptr<Bakes>> counted_;
};

}  // namespace lull::script
