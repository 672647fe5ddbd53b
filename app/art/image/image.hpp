// Loads a user's picture as other programs show it, and keeps only the pixels that are needed.
#pragma once

#include "app/base/warnings.hpp"
#include "app/os/path.hpp"
#include "engine/draw/picture.hpp"

namespace lull {

/// The size to which the longer side of a picture is reduced if it will be shown at `longest_px`.
/// It grows in steps, so that resizing a window does not read the file again and again.
int kept_px(int longest_px);

/// Throws BadInput, which names the file and the reason.
Picture load_image(const PictureRequest& request, Warnings& warnings);

/// Returns the `size` that `load_image` would, or throws the same error, but does less work.
Size measure_image(const PictureRequest& request, Warnings& warnings);

/// Looks only at the first bytes of the file.
bool looks_like_an_image(const fs::path& file);

/// Like `load_image`, but takes the file's bytes. Its error messages lack the name of the file.
Picture decode_image(std::string_view bytes, const PictureRequest& request, Warnings& warnings);

}  // namespace lull
