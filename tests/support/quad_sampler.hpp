// A frame with every kind of quad, for comparing ways to paint it.
#pragma once

#include "engine/core/math.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull::test {

/// Opaque to its edges, with colours that tell its corners apart.
inline Sprite chequered_card() {
  return Sprite(generate({48, 32}, [](int x, int y) {
    const std::uint8_t shade = (x / 8 + y / 8) % 2 == 0 ? 230 : 150;
    return Pixel{to_byte(y * 7), shade, to_byte(x * 5), 255};
  }));
}

/// For a canvas of 640 by 360.
inline void draw_quad_sampler(DrawList& list, const Sprite& card) {
  list.set_background(rgb(0x101820));
  for (int i = 0; i < 24; ++i) {
    const Vec2 way = heading(15.0 * i + 1);
    list.fill_quad(line_between(Vec2{90, 90} + way * 20, Vec2{90, 90} + way * 80, 0.2 + 0.2 * i),
                   white);
  }
  for (int i = 0; i < 4; ++i) {
    list.stretch(
        card, rotated_rectangle({220.0 + 100 * i, 70}, Vec2{48, 32} * (0.6 + 0.5 * i), 25.0 * i));
  }
  list.stretch(card, {{{40, 200}, {140, 200}, {170, 330}, {10, 330}}});
  list.stretch(card, {{{310, 210}, {190, 190}, {210, 300}, {290, 340}}}, faded(white, 0.8));
  list.fill_quad(Corners{{{330, 340}, {380, 180}, {380, 180}, {440, 300}}}, rgb(0xff6fae));
  list.fill_quad(Corners{{{330, 200}, {380, 200}, {430, 200}, {380, 260}}}, rgb(0x2060c0),
                 Blend::add);
  const DrawList::Layer clipped(list, {470, 190, 140, 130}, {470, 190}, 0.9);
  list.stretch(card, rotated_rectangle({70, 65}, {170, 120}, -30));
}

}  // namespace lull::test
