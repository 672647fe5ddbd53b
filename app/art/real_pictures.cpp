#include "app/art/real_pictures.hpp"

#include <SDL_image.h>

#include "app/art/image/image.hpp"
#include "app/art/surface.hpp"
#include "app/base/embedded.hpp"
#include "app/base/files.hpp"
#include "engine/core/bad_input.hpp"

namespace lull {

Bitmap RealPictures::drawing(std::string_view name, int width_px) {
  const Handle<SDL_RWops, SDL_RWclose> stream(sdl::reader(embedded_file(name)));
  const sdl::Surface surface(IMG_LoadSizedSVG_RW(stream.get(), std::max(1, width_px), 0));
  return to_bitmap(*sdl::check(surface.get(), "draw the built-in art"));
}

std::shared_ptr<const Picture> RealPictures::image(const PictureRequest& request) {
  std::shared_ptr<const Image> image = image_.find(request.file);
  try {
    if (!image || !image->serves(request) || image->stamp != stamp_of(to_path(request.file)))
      image = read_image(request);
  } catch (const BadInput& error) {
    if (!image) warn_of_missing_image(error);
    if (image && image->picture.can_move && !image->request.animated && request.animated)
      warnings_.add(formatted("{}; showing its first frame", error.what()));
  }
  return image ? std::shared_ptr<const Picture>(image, &image->picture) : nullptr;
}

std::optional<Size> RealPictures::image_size(const PictureRequest& request) {
  if (image_.find(request.file)) return Pictures::image_size(request);
  try {
    return measure_image(request, warnings_);
  } catch (const BadInput& error) {
    warn_of_missing_image(error);
    return std::nullopt;
  }
}

bool RealPictures::Image::serves(const PictureRequest& wanted) const {
  const int longest_px =
      std::min(wanted.longest_px, std::max(picture.size.width, picture.size.height));
  return (!picture.can_move || wanted.animated == request.animated) &&
         longest_px <= kept_px(request.longest_px);
}

void RealPictures::warn_of_missing_image(const std::exception& error) {
  warnings_.add(formatted("{}; carrying on without the image", error.what()));
}

std::shared_ptr<const RealPictures::Image> RealPictures::read_image(const PictureRequest& request) {
  return image_.keep(request.file,
                     std::make_shared<const Image>(Image{request, stamp_of(to_path(request.file)),
                                                         load_image(request, warnings_)}));
}

}  // namespace lull
