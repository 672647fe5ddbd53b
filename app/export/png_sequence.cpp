// Writes a clip as numbered PNG files. None gets its final name until all are written, so that a
// failure leaves an earlier sequence whole.

#include <cctype>
#include <charconv>
#include <deque>
#include <optional>

#include "app/art/image/png_encoder.hpp"
#include "app/base/progress.hpp"
#include "app/export/sink.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

/// The parts of a name such as "a%04d.png". The user's text is never used as a format string.
struct Numbering {
  std::string before;
  int digits = 1;
  std::string after;
};

/// Whether the byte is part of a letter or a digit. All non-ASCII bytes count as letters.
bool is_of_word(unsigned char byte) { return byte >= 0x80 || std::isalnum(byte) != 0; }

std::optional<Numbering> numbering_of(const fs::path& pattern) {
  const std::string name = to_text(pattern.filename());
  for (int digits = 0; digits <= 9; ++digits) {
    const std::string mark = digits == 0 ? "%d" : formatted("%0{}d", digits);
    for (auto at = name.find(mark); at != std::string::npos; at = name.find(mark, at + 1)) {
      const std::string after = name.substr(at + mark.size());
      const bool starts_a_word = digits == 0 && is_of_word(after[0]);  // 50%discount, %d0%b6
      if (!starts_a_word) return Numbering{name.substr(0, at), std::max(1, digits), after};
    }
  }
  return std::nullopt;
}

/// Creates a folder and its parents. The destructor removes those it created that are still empty.
class FolderIfUsed {
 public:
  explicit FolderIfUsed(const fs::path& folder) {
    std::error_code unknown;
    for (fs::path each = folder;
         each.has_relative_path() && !fs::exists(fs::symlink_status(each, unknown));
         each = each.parent_path()) {
      made_.push_back(each);
    }
    make_folders(folder);
  }
  ~FolderIfUsed() {
    std::error_code not_empty;
    for (const fs::path& each : made_) fs::remove(each, not_empty);
  }
  FolderIfUsed(const FolderIfUsed&) = delete;
  FolderIfUsed& operator=(const FolderIfUsed&) = delete;

 private:
  std::vector<fs::path> made_;  ///< the innermost folder first
};

class PngSequence final : public Sink {
 public:
  PngSequence(const fs::path& pattern, const ClipFormat& format, Background& background,
              Warnings& warnings)
      : folder_(pattern.parent_path()),
        numbering_(numbering_of(pattern).value()),
        transparent_(format.transparent),
        background_(&background),
        warnings_(&warnings),
        made_(folder_),
        staging_(folder_ / temporary_name()) {
    make_folders(staging_);
  }

  ~PngSequence() override {
    std::error_code ignored;
    fs::remove_all(staging_, ignored);
  }

  /// Each core encodes a frame, as long as their pixels fit in a fixed amount of memory.
  void write(const Bitmap& frame, std::span<const Rect> /*changed*/) override {
    constexpr std::size_t most_bytes = 256 << 20;
    const std::size_t at_once =
        std::min<std::size_t>(background_->cores(), most_bytes / frame.cells().size_bytes());
    if (encodings_.size() >= std::max<std::size_t>(1, at_once)) stage_oldest();
    // A plain capture would be const, and so be copied again wherever the job is moved.
    encodings_.push_back(
        background_->run([copy = frame, alpha = transparent_] { return encode_png(copy, alpha); }));
  }

  void finish() override {
    while (!encodings_.empty()) stage_oldest();
    stop_if_interrupted();
    for (std::size_t frame = 1; frame <= frames_; ++frame)
      fs::rename(staged(frame), link_target(file_of(frame)));
    const std::size_t last = last_frame_in_folder();
    if (last <= frames_) return;
    warnings_->add(
        formatted("this clip ends with {}; the older frames after it, up to {}, were left in place",
                  shown(file_of(frames_)), shown(file_of(last).filename())));
  }

 private:
  /// Finished frames wait on disk in `staging_`, so memory use does not grow with the clip.
  void stage_oldest() {
    const PendingFile file(file_of(++frames_));
    file.write(encodings_.front().take());
    encodings_.pop_front();
    fs::rename(file.temporary(), staged(frames_));
  }

  fs::path staged(std::size_t frame) const { return staging_ / std::to_string(frame); }

  fs::path file_of(std::size_t frame) const {
    return folder_ / to_path(formatted("{}{:0{}}{}", numbering_.before, frame, numbering_.digits,
                                       numbering_.after));
  }

  std::size_t last_frame_in_folder() const {
    std::size_t last = 0;
    for (const fs::path& file : list_folder(folder_)) {
      const std::string name = to_text(file.filename());
      if (!name.starts_with(numbering_.before)) continue;
      std::size_t frame = 0;
      std::from_chars(name.data() + numbering_.before.size(), name.data() + name.size(), frame);
      if (file == file_of(frame)) last = std::max(last, frame);
    }
    return last;
  }

  fs::path folder_;
  Numbering numbering_;
  bool transparent_;
  Background* background_;
  Warnings* warnings_;
  FolderIfUsed made_;
  fs::path staging_;
  std::deque<Job<std::string>> encodings_;
  std::size_t frames_ = 0;  ///< how many are in `staging_`
};

}  // namespace

bool is_numbered(const fs::path& pattern) { return numbering_of(pattern).has_value(); }

std::unique_ptr<Sink> open_png_sequence(const fs::path& pattern, const ClipFormat& format,
                                        Background& background, Warnings& warnings) {
  return std::make_unique<PngSequence>(pattern, format, background, warnings);
}

}  // namespace lull
