// Reads the user's pictures in helper processes. So a decoder that crashes or hangs costs only its
// file, a hung disk can be given up on, and the memory that decoding takes is limited and given
// back.
#pragma once

#include <mutex>

#include "app/art/image/file_list.hpp"
#include "app/art/image/reader_messages.hpp"
#include "app/art/video/probe.hpp"
#include "engine/core/background.hpp"
#include "engine/core/bad_input.hpp"

namespace lull {

/// Why a picture was not read. The message names the file.
class BadPicture : public BadInput {
 public:
  enum class Cause {
    gone,     ///< it is not there
    file,     ///< it may not be read, or is too long
    content,  ///< it is damaged, or of a kind that can't be decoded here
    decoder,  ///< the decoder crashed or hung on it, now or before
    disk,     ///< the disk does not answer
  };

  BadPicture(Cause why, const std::string& message, std::string general_reason)
      : BadInput("{}", message), cause(why), reason(std::move(general_reason)) {}

  /// For a reason such as "is damaged".
  static BadPicture of(Cause cause, const std::string& file, const std::string& reason);

  bool is_no_fault_of_the_user() const { return cause == Cause::decoder || cause == Cause::disk; }

  Cause cause;
  std::string reason;  ///< the message without the file's name
};

/// Any thread may use it. Each function throws BadPicture, or `Cancelled`.
class ImageReader {
 public:
  explicit ImageReader(Warnings& warnings) : warnings_(warnings) {}

  // These do what their namesakes in image.hpp do.
  Picture load(const PictureRequest& request);
  Size measure(const PictureRequest& request);
  /// The result has a transparent border, as in `Sprite::bordered`.
  Bitmap cut_out(const std::string& file, const Cutout& cutout);
  /// This and `date` take a clip too. The date is when the file was modified, if it does not say
  /// when it was taken.
  ImageFacts facts(const std::string& file);
  /// Quicker than `facts`, since it does not check that the file is whole.
  Date date(const std::string& file);

  video::Clip clip(const std::string& file);

  /// Ends the helpers that have had nothing to do for a while. Call it now and then.
  void tidy(Background& background);

 private:
  struct Idle {
    std::unique_ptr<Helper> helper;
    Nanos since;
  };

  video::Clip probe(const std::string& file, std::uint64_t stamp);
  ImageFacts facts_of_clip(const std::string& file);
  ImageAnswer ask(ImageQuestion question);
  ImageAnswer ask_once(const ImageQuestion& question, bool& has_timed_out);
  std::unique_ptr<Helper> take_helper();

  Warnings& warnings_;
  FileList set_aside_{"pictures-set-aside.txt"};  ///< those that a decoder has failed on
  video::Prober prober_;
  std::mutex mutex_;
  std::vector<Idle> idle_;
  /// Helpers that were killed. On a hung disk, even waiting for their end may hang.
  std::vector<std::unique_ptr<Helper>> killed_;
};

}  // namespace lull
