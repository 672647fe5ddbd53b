// Which files of a folder are meant as pictures.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "app/os/path.hpp"
#include "engine/draw/picture.hpp"

namespace lull {

/// Of the formats that Lull reads.
inline constexpr std::array<std::string_view, 7> picture_extensions{"png",  "jpg", "jpeg", "jfif",
                                                                    "webp", "gif", "bmp"};

/// Whether its name could be a picture's. False for hidden files, unfinished downloads and notes.
bool is_named_as_picture(const fs::path& file);

/// As `ListPictures`: the files for which `is_named_as_picture` is true.
std::optional<std::vector<PictureFile>> pictures_in_folder(const fs::path& folder);

}  // namespace lull
