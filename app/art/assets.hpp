// The fonts, pictures and sound that scenes use through a `Toolbox`.
#pragma once

#include "app/art/real_fonts.hpp"
#include "app/art/real_pictures.hpp"
#include "app/art/speaker.hpp"
#include "engine/settings/setting.hpp"

namespace lull {

struct Assets {
  explicit Assets(Warnings& warnings) : fonts(warnings), pictures(warnings) {}

  /// The assets must outlive the jobs of that background.
  Toolbox tools(Background& background = on_the_spot());

  /// Rereads the file that a setting names, and caches it for the scene that will ask for it. If
  /// the file can't be used, this throws BadInput and the earlier file stays cached.
  void load(const Setting& setting, const std::string& path);

  RealFonts fonts;
  RealPictures pictures;
  Speaker speaker;
};

}  // namespace lull
