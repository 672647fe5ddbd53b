// Loads a user's picture as other programs show it, and keeps only the pixels that are needed.
#pragma once

#include "app/art/image/date.hpp"
#include "app/base/warnings.hpp"
#include "app/os/disk.hpp"
#include "engine/draw/picture.hpp"
#include "engine/scene/picture_library.hpp"

namespace lull {

/// Returns how many pixels to keep along the longer side of a picture shown at `longest_px`. The
/// result grows in steps, so that resizing a window does not read the file again and again.
int kept_px(int longest_px);

/// Throws a BadInput that names the file and the reason.
std::unique_ptr<const os::MappedFile> map_image(const std::string& file);

/// Reads and decodes the file in this process, which should be a helper; see reader.hpp. On
/// failure, throws a BadInput that names the file and the reason.
Picture load_image(const PictureRequest& request, Warnings& warnings);

/// Whether the file's first bytes are those of a format that Lull reads. False if unreadable.
bool looks_like_an_image(const fs::path& file);

// The rest take a file's bytes, so their error messages lack the name of the file.

Picture decode_image(std::string_view bytes, const PictureRequest& request, Warnings& warnings);

/// Returns the `size` that `decode_image` would, or throws the same error, but does less work.
Size measure_image(std::string_view bytes, const PictureRequest& request, Warnings& warnings);

/// A file of fewer bytes takes little time to read and decode.
inline constexpr std::size_t short_file = 200'000;

struct ImageFacts {
  Size size;  ///< when upright, with any transparent margins
  Date date = 0;
  std::uint64_t stamp = 0;  ///< of the file, if there is one
  double seconds = 0;       ///< how long a clip is
};

/// Reads the header. If `checks_pixels`, a file that is short or may be cut short is decoded too.
ImageFacts facts_of_image(std::string_view bytes, bool checks_pixels);

/// Decodes a part of the first frame, and passes it on in strips, so that it is never here whole.
using TakeStrip = std::function<void(Bitmap strip, Point corner)>;
void cut_out_of_image(std::string_view bytes, const Cutout& cutout, const TakeStrip& take);

}  // namespace lull
