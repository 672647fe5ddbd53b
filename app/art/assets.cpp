#include "app/art/assets.hpp"

#include <SDL_image.h>

#include "app/art/image/image.hpp"
#include "app/art/surface.hpp"
#include "app/base/clock.hpp"
#include "app/base/embedded.hpp"
#include "app/base/files.hpp"
#include "app/os/system.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"

namespace lull {

std::string RealFonts::drawable(std::string_view text, const std::string& font_file,
                                std::string_view advice) {
  const auto face = text.empty() ? nullptr : font(font_file);
  std::string kept;
  std::vector<std::string> missing;
  for (const std::string_view character : characters_of(text)) {
    if (character == "\n" || typesetter_.can_draw(character, face.get())) {
      kept += character;
      continue;
    }
    std::vector<std::string> numbers;
    for (const char32_t c : to_utf32(character))
      numbers.push_back(formatted("U+{:04X}", static_cast<unsigned>(c)));
    const auto name = formatted("{} ({})", character, join(numbers, " "));
    if (std::ranges::find(missing, name) == missing.end()) missing.push_back(name);
  }
  if (!missing.empty())
    warnings_.add(formatted("no font here has {}; {}", either_of(missing), advice));
  return kept;
}

TextLayers RealFonts::text(std::string_view text, int px, Weight weight,
                           const std::string& font_file) {
  return text.empty() ? TextLayers() : typesetter_.text(text, px, weight, font(font_file).get());
}

std::shared_ptr<Face> RealFonts::font(const std::string& file) {
  if (file.empty()) return nullptr;
  try {
    const auto kept = font_.find(file);
    return kept ? kept : load(file);
  } catch (const BadInput& error) {
    warnings_.add(formatted("{}; using the built-in font", error.what()));
    return nullptr;
  }
}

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
    return reader_.measure(request);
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
                     std::make_shared<const Image>(
                         Image{request, stamp_of(to_path(request.file)), reader_.load(request)}));
}

Toolbox Assets::tools(Background& background) {
  return {&fonts, &pictures, &library, &speaker, &background};
}

void Assets::tidy(Background& background) {
  reader.tidy(background);
  library.tidy();
  if (steady_now() < next_giving_back_) return;
  next_giving_back_ = steady_now() + std::chrono::seconds(1);
  os::give_back_free_memory();
}

void Assets::load(const Setting& setting, const std::string& value) {
  if (value.empty()) return;
  if (setting.kind == Kind::pictures) return check_that_paths_exist(items_of(value));
  if (setting.kind == Kind::font) {
    fonts.load(value);
    return;
  }
  const auto files = setting.takes_folder ? library.list(value, PictureOrder::name) : std::nullopt;
  if (!files) return pictures.load(value);
  // One good picture is enough. A bad one causes a warning when the scene tries to show it.
  for (const PictureFile& file : *files) {
    try {
      return pictures.load(file.path);
    } catch (const BadInput&) {
      if (&file == &files->back()) throw;
    }
  }
  throw BadInput("{} is a folder with no picture in it", shown(to_path(value)));
}

}  // namespace lull
