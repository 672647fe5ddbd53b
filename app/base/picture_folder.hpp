// Which files of a folder are meant as pictures.
#pragma once

#include <optional>
#include <vector>

#include "app/os/path.hpp"
#include "engine/draw/picture.hpp"

namespace lull {

/// As `Art::pictures_in`. Hidden files, unfinished downloads and notes are left out by their names.
std::optional<std::vector<PictureFile>> pictures_in_folder(const fs::path& folder);

}  // namespace lull
