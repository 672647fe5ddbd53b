// The messages between Lull and the helper process that decodes pictures.
#pragma once

#include <iosfwd>

#include "app/art/image/image.hpp"
#include "app/base/helper.hpp"

namespace lull {

inline constexpr HelperKind picture_helper{"lull-pictures", "--read-pictures"};

struct ImageQuestion {
  /// `file` asks only for the file's stamp and the time at which it was modified.
  enum class Wish { picture, size, facts, date, cutout, file };

  Wish wish{};
  PictureRequest request{};
  Cutout cutout{};
  /// The helper reads all of the file before it decodes any. So if it then hangs or crashes, the
  /// cause is the decoder and not the disk.
  bool reads_first = false;
};

/// A question gets any number of `reading`, then of `decoding` if the file could be read, and at
/// last one of the other stages.
struct ImageAnswer {
  enum class Stage { reading, decoding, done, gone, unreadable, refused };

  Stage stage{};
  std::string error{};  ///< it names the file, unless that is `refused`
  std::vector<std::string> warnings{};
  /// While `decoding`: the file's length, if all of it has been read from the disk.
  std::optional<std::size_t> bytes_read{};
  Picture picture{};
  ImageFacts facts{};
  Bitmap strip{};  ///< of a cutout, which comes with answers that are `decoding`
  Point corner{};
};

/// Both return false if the other end has gone.
template <typename Message>
bool send_to(std::ostream& stream, const Message& message);
template <typename Message>
bool receive_from(std::istream& stream, Message& message);

/// The helper's main loop. It ends the process when its standard input ends.
[[noreturn]] void serve_pictures();

}  // namespace lull
