#include "app/overlay/thumbnails.hpp"

#include <utility>

#include "app/composition/composition.hpp"
#include "app/paint/cpu_painter.hpp"
#include "engine/core/bad_input.hpp"
#include "scenes/catalog.hpp"

namespace lull {
namespace {

Bitmap paint_small(Settings settings, Size size, Art& art) {
  constexpr double logical_width = 340;
  constexpr Ticks under_way = Ticks{5} * ticks_per_second;
  for (const SceneType* type : catalog()) settings = layered(settings, type->thumbnail_settings);
  settings["seed"] = "thumbnail";
  const Size canvas{2 * size.width, 2 * size.height};
  Composition composition({view_of(canvas, canvas.width / logical_width), settings}, art);
  composition.scenes().skip(under_way);
  DrawList list;
  list.clear(canvas);
  composition.draw(list, {}, std::time(nullptr));
  return resized(paint_whole(list), size);
}

}  // namespace

const Sprite& Thumbnails::get(const std::string& key, Size pixels,
                              const std::function<Settings()>& settings) {
  Picture& picture = pictures_[key];
  if (picture.size == pixels || pixels.width <= 0 || pixels.height <= 0) return picture.sprite;
  waiting_ = true;
  picture = {};
  if (!std::exchange(may_paint_, false)) return picture.sprite;
  try {
    picture = {pixels, Sprite(paint_small(settings(), pixels, assets_))};
  } catch (const BadInput&) {
    picture.size = pixels;  // choosing the preset will tell the user what is wrong with it
  }
  return picture.sprite;
}

}  // namespace lull
