#include "app/overlay/thumbnails.hpp"

#include "app/art/asset_cache.hpp"
#include "app/composition/composition.hpp"
#include "app/paint/cpu_painter.hpp"
#include "engine/draw/resizing.hpp"

namespace lull {
namespace {

Bitmap paint_small(const Schema& schema, Settings settings, Size size) {
  constexpr double logical_width = 340;
  constexpr Ticks under_way = Ticks{5} * ticks_per_second;
  for (const SceneType& type : schema.catalog().types())
    settings = layered(settings, type.thumbnail_settings);
  General general = schema.general().read(settings);
  general.seed = "thumbnail";

  Warnings unheard(nullptr);
  AssetCache assets(unheard);  // its own, so that the running scene's image stays loaded
  InlineBackground on_the_spot;
  const Size canvas{2 * size.width, 2 * size.height};
  Composition composition({general, {view_of(canvas, canvas.width / logical_width), settings}},
                          {schema.catalog(), assets, on_the_spot});
  composition.scenes().skip(under_way);
  DrawList list;
  list.clear(canvas);
  composition.draw(list, {}, std::time(nullptr));
  return resized(paint_whole(list), size);
}

}  // namespace

const Sprite& Thumbnails::get(const std::string& key, Size pixels,
                              std::function<Settings()> settings) {
  Picture& picture = pictures_[key];
  if (has_arrived(pending_)) pictures_[pending_key_] = pending_.get();
  if (picture.size == pixels || pixels.width <= 0 || pixels.height <= 0) return picture.sprite;

  if (picture.sprite.size() != pixels) picture = {};
  if (pending_.valid()) return picture.sprite;
  pending_key_ = key;
  pending_ =
      background_->run([&schema = library_->schema(), settings = std::move(settings), pixels] {
        try {
          return Picture{pixels, Sprite(paint_small(schema, settings(), pixels))};
        } catch (const std::exception&) {
          return Picture{pixels, {}};  // choosing it will tell the user what is wrong with it
        }
      });
  return picture.sprite;
}

}  // namespace lull
