#include "app/art/asset_cache.hpp"

#include <SDL_image.h>

#include "app/art/font.hpp"
#include "app/art/image.hpp"
#include "app/art/speaker.hpp"
#include "app/art/surface.hpp"
#include "app/base/embedded.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull {

AssetCache::AssetCache(Warnings& warnings)
    : warnings_(warnings), speaker_(std::make_unique<Speaker>()) {}
AssetCache::~AssetCache() = default;

void AssetCache::admit(const Setting& setting, const std::string& value) {
  if (setting.kind == Kind::image && !value.empty()) read_image(value);
  if (setting.kind == Kind::font && !value.empty()) read_font(value);
}

void AssetCache::set_audible(bool audible) { speaker_->set_audible(audible); }

Glyph AssetCache::glyph(char32_t character, int px, Weight weight) {
  return built_in(weight)->glyph(character, px);
}

std::string AssetCache::drawable(std::string_view text, const std::string& font_file,
                                 std::string_view advice) {
  std::u32string kept;
  std::vector<std::string> missing;
  for (const char32_t c : to_utf32(text)) {
    if (c == U'\n' || font(font_file)->has(c)) {
      kept += c;
      continue;
    }
    const auto name = fmt::format("{} (U+{:04X})", to_utf8({&c, 1}), static_cast<unsigned>(c));
    if (std::ranges::find(missing, name) == missing.end()) missing.push_back(name);
  }
  if (!missing.empty()) {
    warnings_.add(fmt::format("the font has no {}; {}", either_of(missing), advice));
  }
  return to_utf8(kept);
}

Bitmap AssetCache::text(std::string_view text, int px, const std::string& font_file) {
  return text.empty() ? Bitmap() : font(font_file)->text(text, px);
}

Bitmap AssetCache::drawing(std::string_view name, int width_px) {
  const Handle<SDL_RWops, SDL_RWclose> stream(sdl::reader(embedded_file(name)));
  const sdl::Surface surface(IMG_LoadSizedSVG_RW(stream.get(), std::max(1, width_px), 0));
  return to_bitmap(*sdl::check(surface.get(), "draw the built-in art"));
}

std::shared_ptr<const Bitmap> AssetCache::image(const std::string& file) {
  try {
    const auto kept = image_.find(file);
    return kept ? kept : read_image(file);
  } catch (const BadInput& refusal) {
    warnings_.add(fmt::format("{}; carrying on without the image", refusal.what()));
    return nullptr;
  }
}

void AssetCache::play(const Tone& tone) { speaker_->play(tone); }

std::shared_ptr<Font> AssetCache::built_in(Weight weight) {
  const std::lock_guard lock(built_in_mutex_);
  std::shared_ptr<Font>& font = weight == Weight::bold ? bold_ : regular_;
  if (!font) font = std::make_shared<Font>(weight);
  return font;
}

std::shared_ptr<Font> AssetCache::font(const std::string& file) {
  if (file.empty()) return built_in(Weight::bold);
  try {
    const auto kept = font_.find(file);
    return kept ? kept : read_font(file);
  } catch (const BadInput& refusal) {
    warnings_.add(fmt::format("{}; using the built-in font", refusal.what()));
    return built_in(Weight::bold);
  }
}

std::shared_ptr<Font> AssetCache::read_font(const std::string& file) {
  return font_.keep(file, std::make_shared<Font>(to_path(file)));
}

std::shared_ptr<const Bitmap> AssetCache::read_image(const std::string& file) {
  return image_.keep(file, std::make_shared<const Bitmap>(load_image(to_path(file))));
}

}  // namespace lull
