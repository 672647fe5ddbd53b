// Loads a user's picture as other programs show it, and keeps only the pixels that are needed.
#pragma once

#include "app/base/warnings.hpp"
#include "app/os/path.hpp"
#include "engine/draw/picture.hpp"

namespace lull {

/// The longest side that is kept for a picture which will be shown at `longest_px`. It grows in
/// steps, so that dragging a window's edge does not read the file again and again.
int kept_px(int longest_px);

/// Throws BadInput, which names the file and the reason.
Picture load_image(const PictureRequest& request, Warnings& warnings);

/// The `size` that `load_image` would give, or the same error, for less work.
Size measure_image(const PictureRequest& request, Warnings& warnings);

/// By its first bytes alone.
bool looks_like_an_image(const fs::path& file);

/// As `load_image`, from the file's bytes, with a refusal that is worded to follow its name.
Picture decode_image(std::string_view bytes, const PictureRequest& request, Warnings& warnings);

}  // namespace lull
