// Loads a user's picture as other programs show it, and keeps only the pixels that are needed.
#pragma once

#include "app/base/warnings.hpp"
#include "app/os/path.hpp"
#include "engine/draw/picture.hpp"

namespace lull {

/// Returns how many pixels to keep along the longer side of a picture shown at `longest_px`. The
/// result grows in steps, so that resizing a window does not read the file again and again.
int kept_px(int longest_px);

/// Reads and decodes the file. On failure, throws a BadInput that names the file and the reason.
Picture load_image(const PictureRequest& request, Warnings& warnings);

/// Returns the `size` that `load_image` would, or throws the same error, but does less work.
Size measure_image(const PictureRequest& request, Warnings& warnings);

/// Whether the file's first bytes are those of a format that Lull reads. False if unreadable.
bool looks_like_an_image(const fs::path& file);

/// Like `load_image`, but takes the file's bytes. Its error messages lack the name of the file.
Picture decode_image(std::string_view bytes, const PictureRequest& request, Warnings& warnings);

}  // namespace lull
