#include "app/overlay/thumbnails.hpp"

#include "app/art/assets.hpp"
#include "app/export/frame_renderer.hpp"
#include "engine/draw/resizing.hpp"

namespace lull {
namespace {

Bitmap paint_small(const Schema& schema, Settings settings, Size size, Background& background) {
  constexpr double logical_width = 340;
  constexpr double under_way_s = 5;
  for (const SceneType& type : schema.catalog().types())
    settings = layered(settings, type.thumbnail_settings);
  settings[schema.general().row(&General::seed).name()] = "thumbnail";

  Warnings unheard(nullptr);
  Assets assets(unheard);  // separate, so that the running scene's image stays loaded
  assets.library.only_glance(background);
  const Size canvas{2 * size.width, 2 * size.height};
  const SceneContext context{.view = view_of(canvas, canvas.width / logical_width),
                             .launch_time_s = std::time(nullptr)};
  return resized(render_moment({schema, {.given = settings}, context, assets.tools()}, under_way_s),
                 size);
}

}  // namespace

const Sprite& Thumbnails::get(const std::string& key, Size pixels, const Settings& look) {
  if (pending_.is_done()) pictures_[pending_key_] = pending_.take();
  Picture& picture = pictures_[key];

  if ((picture.size == pixels && picture.look == look) || pixels.width <= 0 || pixels.height <= 0)
    return picture.sprite;

  if (picture.sprite.size() != pixels) picture = {};
  if (pending_.is_active()) return picture.sprite;
  pending_key_ = key;
  pending_ =
      background_->run([&schema = library_->schema(), &background = *background_, look, pixels] {
        try {
          return Picture{pixels, look, Sprite(paint_small(schema, look, pixels, background))};
        } catch (const std::exception&) {
          return Picture{pixels, look, {}};  // blank; the error shows if the user picks the tile
        }
      });
  return picture.sprite;
}

void Thumbnails::forget() {
  pending_ = {};
  for (auto& [key, picture] : pictures_) picture.size = {};
}

}  // namespace lull
