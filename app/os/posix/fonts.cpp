#include "app/os/fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <array>
#include <optional>

#include "app/os/posix/descriptor.hpp"
#include "engine/core/handle.hpp"

namespace lull::os {
namespace {

using FontSet = Handle<FcFontSet, FcFontSetDestroy>;

/// All fonts, in the order that the user's configuration and language give them.
FontSet sorted_fonts(FcConfig* config, FontKind kind) {
  constexpr std::array wishes{"sans-serif:medium", "sans-serif:bold", "emoji:color=true"};
  const Handle<FcPattern, FcPatternDestroy> pattern(
      FcNameParse(reinterpret_cast<const FcChar8*>(wishes.at(static_cast<std::size_t>(kind)))));
  FcConfigSubstitute(config, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result = FcResultMatch;
  return FontSet(FcFontSort(config, pattern.get(), FcFalse, nullptr, &result));
}

std::optional<FontFile> map_font(const FcPattern& font) {
  FcChar8* file = nullptr;
  int index = 0;
  FcPatternGetInteger(&font, FC_INDEX, 0, &index);
  if (FcPatternGetString(&font, FC_FILE, 0, &file) != FcResultMatch) return std::nullopt;
  const char* path = reinterpret_cast<const char*>(file);
  const Descriptor descriptor(open(path, O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (fstat(descriptor.number(), &status) != 0) return std::nullopt;
  const auto size = static_cast<std::size_t>(status.st_size);
  void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor.number(), 0);
  if (start == MAP_FAILED) return std::nullopt;
  return FontFile{path,
                  {static_cast<const char*>(start), size},
                  index,
                  std::shared_ptr<void>(start, [size](void* mapped) { munmap(mapped, size); })};
}

}  // namespace

void offer_fonts(char32_t character, FontKind kind,
                 const std::function<bool(const FontFile&)>& take) {
  static const Handle<FcConfig, FcConfigDestroy> config(FcInitLoadConfigAndFonts());
  static std::array<FontSet, 3> sorted;
  FontSet& fonts = sorted.at(static_cast<std::size_t>(kind));
  if (config && !fonts) fonts = sorted_fonts(config.get(), kind);
  for (int i = 0; fonts && i < fonts->nfont; ++i) {
    FcCharSet* characters = nullptr;
    FcPatternGetCharSet(fonts->fonts[i], FC_CHARSET, 0, &characters);
    if (FcCharSetHasChar(characters, character) == FcFalse) continue;
    if (const auto file = map_font(*fonts->fonts[i]); file && take(*file)) return;
  }
}

}  // namespace lull::os
