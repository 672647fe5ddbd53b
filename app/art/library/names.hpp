// Tells by their names which files are pictures or clips, and which files and folders are not for
// showing.
#pragma once

#include <array>
#include <string_view>

namespace lull::library {

inline constexpr std::array<std::string_view, 14> picture_extensions{
    "jpg",  "jpeg", "png",  "heic", "heif", "hif",  "avif",
    "webp", "tif",  "tiff", "gif",  "bmp",  "jfif", "jpe"};

inline constexpr std::array<std::string_view, 6> clip_extensions{"mp4",  "mov", "m4v",
                                                                 "webm", "mkv", "3gp"};

bool has_picture_extension(std::string_view name);
bool has_clip_extension(std::string_view name);
inline bool has_no_extension(std::string_view name) { return name.find('.') == name.npos; }

/// Whether programs keep thumbnails, deleted files or backups in a folder of that name.
bool is_housekeeping_folder(std::string_view name);

/// Whether a file or folder has the word for a screenshot or a screen recording in its name, in
/// any common language.
bool is_named_as_screenshot(std::string_view name);

}  // namespace lull::library
