// What a script drew in one frame, in device pixels. It holds its sprites, so it can be shown again
// while the script is busy or after it has failed.
#pragma once

#include <vector>

#include "app/script/sprites.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull::script {

class Recording {
 public:
  static constexpr int most_items = 100'000;

  /// Starts a frame, whose number no other frame of this script has.
  void begin(const View& view, std::uint64_t frame);

  // In logical pixels. What is off the screen or not a number is left out. Each throws BadInput
  // once the frame would take too long to paint.
  void rect(Vec2 corner, Vec2 size, Color color);
  void quad(const Corners& shape, Color color);
  void sprite(ScriptSprite& sprite, Vec2 centre, Color tint, double scale, double radians);
  void stretch(ScriptSprite& sprite, const Corners& shape, Color tint);

  void add_to(DrawList& list) const;

  Color background = black;
  Blend blend = Blend::over;

 private:
  struct Item {
    enum class Kind { fill, draw, glide, quad };

    Kind kind;
    const Sprite* sprite;
    Corners shape;  ///< an upright one has only the first and the third
    Color color;
    Blend blend;
  };

  void count_item();
  const Baked& hold(ScriptSprite& sprite, int level);
  void add_upright(Item::Kind kind, const Sprite* sprite, Vec2 from, Vec2 to, Color color);
  void add_quad(const Sprite* sprite, const Corners& shape, Color color);
  /// `box` is where the sprite's box goes.
  void add_stretched(const Baked& baked, const Corners& box, Color tint);
  void count_work(double work);

  double scale_ = 1;
  Vec2 canvas_;
  std::uint64_t frame_ = 0;
  int item_count_ = 0;
  double work_left_ = 0;
  std::vector<Item> items_;
  std::vector<std::shared_ptr<Bakes>> held_;
};

}  // namespace lull::script
