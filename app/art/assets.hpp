// Owns the real tools of a `Toolbox`.
#pragma once

#include "app/art/real_fonts.hpp"
#include "app/art/real_pictures.hpp"
#include "app/art/speaker.hpp"
#include "engine/settings/setting.hpp"

namespace lull {

struct Assets {
  explicit Assets(Warnings& warnings) : fonts(warnings), pictures(warnings) {}

  /// These assets must outlive the jobs of that background.
  Toolbox tools(Background& background = on_the_spot());

  /// Reads the file that a setting names, afresh, and keeps it for the scene that will ask. If the
  /// file can't be used, this throws BadInput and keeps the file that it had.
  void load(const Setting& setting, const std::string& path);

  RealFonts fonts;
  RealPictures pictures;
  Speaker speaker;
};

}  // namespace lull
