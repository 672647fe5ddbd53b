// Numbered PNG files. They gather in a hidden folder, so that a failure leaves an earlier sequence
// whole.
#include <fmt/core.h>

#include <optional>

#include "app/art/png.hpp"
#include "app/export/sink.hpp"

namespace lull {
namespace {

/// The user's pattern is taken apart here; it never reaches a format string.
struct Numbering {
  std::string before;
  int digits = 1;
  std::string after;
};

std::optional<Numbering> numbering_of(const fs::path& pattern) {
  const std::string name = to_text(pattern.filename());
  for (int digits = 0; digits <= 9; ++digits) {
    const std::string mark = digits == 0 ? "%d" : fmt::format("%0{}d", digits);
    if (const auto at = name.find(mark); at != std::string::npos) {
      return Numbering{name.substr(0, at), std::max(1, digits), name.substr(at + mark.size())};
    }
  }
  return std::nullopt;
}

class PngSequence final : public Sink {
 public:
  explicit PngSequence(const fs::path& pattern)
      : folder_(fs::absolute(pattern).parent_path()),
        numbering_(numbering_of(pattern).value()),
        staging_(folder_ / temporary_name()),
        folder_is_new_(!fs::exists(folder_)) {
    make_folders(staging_);
  }

  ~PngSequence() override {
    std::error_code ignored;
    fs::remove_all(staging_, ignored);
    if (folder_is_new_) fs::remove(folder_, ignored);  // only if it stayed empty
  }

  void write(const Bitmap& frame) override {
    write_file(staging_ / name_of(++frames_), encode_png(frame));
  }

  void finish() override {
    for (int frame = 1; frame <= frames_; ++frame)
      fs::rename(staging_ / name_of(frame), folder_ / name_of(frame));
  }

 private:
  fs::path name_of(int frame) const {
    return to_path(
        fmt::format("{}{:0{}}{}", numbering_.before, frame, numbering_.digits, numbering_.after));
  }

  fs::path folder_;
  Numbering numbering_;
  fs::path staging_;
  bool folder_is_new_;
  int frames_ = 0;
};

}  // namespace

bool is_numbered(const fs::path& pattern) { return numbering_of(pattern).has_value(); }

std::unique_ptr<Sink> open_png_sequence(const fs::path& pattern) {
  return std::make_unique<PngSequence>(pattern);
}

}  // namespace lull
