// Decides which files in a folder are meant as pictures.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "app/base/files.hpp"
#include "engine/core/text.hpp"
#include "engine/draw/picture.hpp"

namespace lull {

/// The file extensions of the picture formats that Lull can read.
inline constexpr std::array<std::string_view, 7> picture_extensions{"png",  "jpg", "jpeg", "jfif",
                                                                    "webp", "gif", "bmp"};

/// Whether the file has a picture's extension or no extension. False for hidden files.
inline bool is_named_as_picture(const fs::path& file) {
  // Formats that Lull can't read count too, so that the user is told why they don't show.
  constexpr std::array<std::string_view, 7> others{"",     "svg", "heic", "heif",
                                                   "avif", "tif", "tiff"};
  const std::string extension = extension_of(file);
  return !to_text(file.filename()).starts_with('.') &&
         std::ranges::count(picture_extensions, extension) + std::ranges::count(others, extension) >
             0;
}

/// Lists the files with a picture's name, sorted by name. Returns nothing if `folder` is not one.
inline std::optional<std::vector<PictureFile>> pictures_in_folder(const fs::path& folder) {
  std::error_code error;
  if (!fs::is_directory(folder, error)) return std::nullopt;
  const auto lately = fs::file_time_type::clock::now() - std::chrono::seconds(3);
  std::vector<PictureFile> files;
  for (const fs::directory_entry& entry : list_folder(folder)) {
    const std::uint64_t stamp = is_named_as_picture(entry) ? stamp_of(entry) : 0;
    if (stamp != 0) files.push_back({to_text(entry), stamp, entry.last_write_time(error) > lately});
  }
  std::ranges::sort(files, comes_before, &PictureFile::path);
  return files;
}

}  // namespace lull
