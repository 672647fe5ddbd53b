// Video files, by piping raw frames to ffmpeg.
#include <fmt/core.h>

#include "app/base/progress.hpp"
#include "app/export/sink.hpp"
#include "app/os/system.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

using Words = std::vector<std::string>;

void append(Words& words, std::string_view spaced) {
  for (const std::string_view word : split(spaced, ' ')) words.emplace_back(word);
}

/// The prefix keeps ffmpeg from reading a name as an option or an address.
std::string file_word(const PendingFile& file) { return "file:" + to_text(file.temporary()); }

class Ffmpeg final : public Sink {
 public:
  Ffmpeg(const fs::path& file, Container container, const ClipFormat& format)
      : container_(container), format_(format), video_(file), palette_(file), log_(file) {}

  /// A GIF's palette is chosen from all its frames first.
  int passes() const override { return container_ == Container::gif ? 2 : 1; }

  void write(const Bitmap& frame) override {
    if (!process_) start();
    colors_.resize(frame.cells().size());
    std::ranges::transform(frame.cells(), colors_.begin(), unpremultiplied);
    if (process_->write(
            {reinterpret_cast<const char*>(colors_.data()), colors_.size() * sizeof(Color)}))
      return;
    process_->finish();
    fail();
  }

  void finish() override {
    if (!process_->finish()) fail();
    process_.reset();
    if (++pass_ == passes()) video_.commit();
  }

 private:
  Words command() const {
    Words words;
    append(
        words,
        fmt::format("ffmpeg -v error -y -f rawvideo -pix_fmt rgba -s {}x{} -framerate {} -i pipe:0",
                    format_.size.width, format_.size.height, format_.fps));
    constexpr std::string_view bt709 =
        "scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 -color_trc bt709";
    if (container_ == Container::mp4) {
      // H.264 in 4:2:0, which every player takes, needs even sides.
      append(words,
             fmt::format("-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,{} -c:v libx264 -crf 16 -preset fast "
                         "-pix_fmt yuv420p -movflags +faststart -f mp4",
                         bt709));
    } else if (container_ == Container::webm) {
      append(words,
             fmt::format(
                 "-vf {} -c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 4 -row-mt 1 -pix_fmt {} -f webm",
                 bt709, format_.transparent ? "yuva420p" : "yuv420p"));
    } else if (pass_ == 0) {
      append(words, "-vf palettegen -c:v png -f image2pipe");
    } else {
      words.insert(words.end(), {"-f", "png_pipe", "-i", file_word(palette_)});
      append(words, "-lavfi paletteuse=dither=none:diff_mode=rectangle -f gif");
    }
    words.push_back(file_word(pass_ + 1 < passes() ? palette_ : video_));
    return words;
  }

  void start() {
    try {
      process_ = os::spawn(command(), log_.temporary());
    } catch (const std::system_error& error) {
      throw std::runtime_error(
          fmt::format("can't start ffmpeg ({}); install it, or write frames/%04d.png or - (Y4M), "
                      "which need none",
                      error.code().message()));
    }
  }

  [[noreturn]] void fail() const {
    stop_if_interrupted();
    const std::string log = read_file(log_.temporary(), 16);
    const std::string_view cause = trim(split(trim(log), '\n').front());
    throw std::runtime_error("ffmpeg failed: " +
                             (cause.empty() ? "it gave no reason" : printable(cause)));
  }

  Container container_;
  ClipFormat format_;
  PendingFile video_;
  PendingFile palette_;  // these two are never committed
  PendingFile log_;
  std::unique_ptr<os::Process> process_;  // last, so that it ends before its files go
  std::vector<Color> colors_;
  int pass_ = 0;
};

}  // namespace

std::unique_ptr<Sink> open_ffmpeg(const fs::path& file, Container container,
                                  const ClipFormat& format) {
  return std::make_unique<Ffmpeg>(file, container, format);
}

}  // namespace lull
