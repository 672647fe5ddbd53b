#include "app/base/picture_folder.hpp"

#include <algorithm>
#include <array>

#include "app/base/files.hpp"
#include "engine/core/text.hpp"

namespace lull {

bool is_named_as_picture(const fs::path& file) {
  // Those that Lull can't read count too, so that the user hears why they don't show.
  constexpr std::array<std::string_view, 7> others{"",     "svg", "heic", "heif",
                                                   "avif", "tif", "tiff"};
  const std::string extension = extension_of(file);
  return !to_text(file.filename()).starts_with('.') &&
         std::ranges::count(picture_extensions, extension) + std::ranges::count(others, extension) >
             0;
}

std::optional<std::vector<PictureFile>> pictures_in_folder(const fs::path& folder) {
  std::error_code error;
  if (!fs::is_directory(folder, error)) return std::nullopt;
  const auto lately = fs::file_time_type::clock::now() - std::chrono::seconds(3);
  std::vector<PictureFile> files;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const std::uint64_t stamp = is_named_as_picture(*entry) ? stamp_of(*entry) : 0;
    if (stamp != 0)
      files.push_back({to_text(*entry), stamp, entry->last_write_time(error) > lately});
  }
  std::ranges::sort(files, comes_before, &PictureFile::path);
  return files;
}

}  // namespace lull
