#include "app/art/asset_cache.hpp"

#include <SDL_image.h>

#include "app/art/image/image.hpp"
#include "app/art/speaker.hpp"
#include "app/art/surface.hpp"
#include "app/base/embedded.hpp"
#include "app/base/files.hpp"
#include "app/base/picture_folder.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"

namespace lull {

AssetCache::AssetCache(Warnings& warnings)
    : warnings_(warnings), speaker_(std::make_unique<Speaker>()) {}
AssetCache::~AssetCache() = default;

void AssetCache::admit(const Setting& setting, const std::string& value) {
  if (const auto files = setting.takes_folder ? pictures_in(value) : std::nullopt)
    return admit_folder(value, *files);
  // The scene asks for the rest of an animation, in the background and only if it plays.
  if (setting.kind == Kind::image && !value.empty()) read_image({value, false});
  if (setting.kind == Kind::font && !value.empty()) read_font(value);
}

void AssetCache::set_audible(bool audible) { speaker_->set_audible(audible); }

Glyph AssetCache::glyph(char32_t character, int px, Weight weight) {
  return typesetter_.glyph(character, px, weight);
}

std::vector<Piece> AssetCache::pieces(std::string_view line, int px, Weight weight) {
  return typesetter_.pieces(line, px, weight);
}

std::string AssetCache::drawable(std::string_view text, const std::string& font_file,
                                 std::string_view advice) {
  std::string kept;
  std::vector<std::string> missing;
  for (const std::string_view character : characters_of(text)) {
    if (character == "\n" || typesetter_.can_draw(character, font(font_file).get())) {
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

TextLayers AssetCache::text(std::string_view text, int px, Weight weight,
                            const std::string& font_file) {
  return text.empty() ? TextLayers() : typesetter_.text(text, px, weight, font(font_file).get());
}

Bitmap AssetCache::drawing(std::string_view name, int width_px) {
  const Handle<SDL_RWops, SDL_RWclose> stream(sdl::reader(embedded_file(name)));
  const sdl::Surface surface(IMG_LoadSizedSVG_RW(stream.get(), std::max(1, width_px), 0));
  return to_bitmap(*sdl::check(surface.get(), "draw the built-in art"));
}

std::shared_ptr<const Picture> AssetCache::image(const PictureRequest& request) {
  std::shared_ptr<const Image> image = image_.find(request.file);
  try {
    if (!image || !image->serves(request) || image->stamp != stamp_of(to_path(request.file)))
      image = read_image(request);
  } catch (const BadInput& refusal) {
    if (!image) warn_of_missing_image(refusal);
    if (image && image->picture.can_move && !image->request.animated && request.animated)
      warnings_.add(formatted("{}; showing its first frame", refusal.what()));
  }
  return image ? std::shared_ptr<const Picture>(image, &image->picture) : nullptr;
}

std::optional<Size> AssetCache::image_size(const PictureRequest& request) {
  if (image_.find(request.file)) return Art::image_size(request);
  try {
    return measure_image(request, warnings_);
  } catch (const BadInput& error) {
    warn_of_missing_image(error);
    return std::nullopt;
  }
}

std::optional<std::vector<PictureFile>> AssetCache::pictures_in(const std::string& folder) {
  return pictures_in_folder(to_path(folder));
}

void AssetCache::play(const Tone& tone) { speaker_->play(tone); }

bool AssetCache::Image::serves(const PictureRequest& wanted) const {
  const int longest_px =
      std::min(wanted.longest_px, std::max(picture.size.width, picture.size.height));
  return (!picture.can_move || wanted.animated == request.animated) &&
         longest_px <= kept_px(request.longest_px);
}

std::shared_ptr<Face> AssetCache::font(const std::string& file) {
  if (file.empty()) return nullptr;
  try {
    const auto kept = font_.find(file);
    return kept ? kept : read_font(file);
  } catch (const BadInput& refusal) {
    warnings_.add(formatted("{}; using the built-in font", refusal.what()));
    return nullptr;
  }
}

/// One good picture is enough. The others get a warning when their turn comes.
void AssetCache::admit_folder(const std::string& folder, std::span<const PictureFile> files) {
  if (files.empty()) throw BadInput("{} is a folder with no picture in it", shown(to_path(folder)));
  for (const PictureFile& file : files) {
    try {
      read_image({file.path, false});
      return;
    } catch (const BadInput&) {
      if (&file == &files.back()) throw;
    }
  }
}

void AssetCache::warn_of_missing_image(const std::exception& error) {
  warnings_.add(formatted("{}; carrying on without the image", error.what()));
}

std::shared_ptr<Face> AssetCache::read_font(const std::string& file) {
  return font_.keep(file, Typesetter::read_font(to_path(file)));
}

std::shared_ptr<const AssetCache::Image> AssetCache::read_image(const PictureRequest& request) {
  return image_.keep(request.file,
                     std::make_shared<const Image>(Image{request, stamp_of(to_path(request.file)),
                                                         load_image(request, warnings_)}));
}

}  // namespace lull
