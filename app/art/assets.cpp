#include "app/art/assets.hpp"

#include "app/base/files.hpp"
#include "app/base/picture_folder.hpp"
#include "engine/core/bad_input.hpp"

namespace lull {

Toolbox Assets::tools(Background& background) {
  const auto list = [](const std::string& folder) { return pictures_in_folder(to_path(folder)); };
  return {&fonts, &pictures, list, &speaker, &background};
}

void Assets::load(const Setting& setting, const std::string& path) {
  if (path.empty()) return;
  if (setting.kind == Kind::font) {
    fonts.load(path);
    return;
  }
  const auto files = setting.takes_folder ? pictures_in_folder(to_path(path)) : std::nullopt;
  if (!files) return pictures.load(path);
  // One good picture is enough. A bad one causes a warning when the scene tries to show it.
  for (const PictureFile& file : *files) {
    try {
      return pictures.load(file.path);
    } catch (const BadInput&) {
      if (&file == &files->back()) throw;
    }
  }
  throw BadInput("{} is a folder with no picture in it", shown(to_path(path)));
}

}  // namespace lull
