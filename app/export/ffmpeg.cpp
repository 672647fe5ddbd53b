// Writes MP4, WebM and GIF files by piping raw frames to the ffmpeg program.

#include "app/base/progress.hpp"
#include "app/export/sink.hpp"
#include "app/export/yuv_frame.hpp"
#include "app/os/system.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

using Words = std::vector<std::string>;

/// Unless a clip names its colour space, players guess it from the size. The tags are set by a
/// filter, because newer ffmpegs ignore the equivalent options or convert the colours to match.
constexpr std::string_view bt709_tags =
    "setparams=colorspace=bt709:range=tv:color_primaries=bt709:color_trc=iec61966-2-1";

/// Without -xerror, ffmpeg 5 ends with status 0 when it can't write the end of the file.
constexpr std::string_view program = "ffmpeg -v error -xerror -y";

/// x264 and libvpx give the same pixels with any number of threads but one. More than 16 gain
/// little, and each takes memory.
std::string thread_option() {
  return formatted("-threads {}", std::clamp(os::usable_cores() * 3 / 2, 2, 16));
}

Words words_of(std::string_view spaced) {
  const auto words = split(spaced, ' ');
  return {words.begin(), words.end()};
}

/// The "file:" prefix keeps ffmpeg from reading the name as an option or a URL.
std::string file_word(const PendingFile& file) { return "file:" + to_text(file.temporary()); }

/// Puts a backslash before each byte that is special in ffmpeg's filter syntax.
std::string escaped_for_filter(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (std::string_view("\\':=,;[] \t\r\n").find(byte) != std::string_view::npos) escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

/// Returns the ffmpeg filter that applies a GIF's palette. The filter opens the palette file
/// itself: given the palette as a second input, ffmpeg sometimes holds every frame in memory.
std::string palette_filter(const PendingFile& palette) {
  // The name is parsed twice: within the whole graph, and within its filter's options.
  return formatted(
      "movie=f=png_pipe:filename={}[palette];[in][palette]paletteuse=dither=none:diff_mode="
      "rectangle",
      escaped_for_filter(escaped_for_filter(file_word(palette))));
}

std::unique_ptr<os::Process> start_ffmpeg(const Words& command) {
  try {
    return os::spawn(command, os::Errors::kept);
  } catch (const std::system_error& error) {
    throw std::runtime_error(
        formatted("can't start ffmpeg ({}); install it, or have lull render write "
                  "frames/%04d.png or - (Y4M), which need none",
                  error.code().message()));
  }
}

std::string cause_of_failure(os::Process& ffmpeg) {
  stop_if_interrupted();
  const std::string errors = ffmpeg.errors();
  const std::string_view cause = trim(split(trim(errors), '\n').front());
  return cause.empty() ? "it gave no reason" : printable(cause);
}

/// Returns the options for the first H.264 encoder that works. Each is tried on one frame, since
/// Fedora's ffmpeg lists OpenH264 even where only a stub of it is installed.
std::string h264_encoder(const ClipFormat& format) {
  // OpenH264 has no constant-quality mode, so it gets a generous quarter of a bit per pixel.
  const std::int64_t bits_a_second = std::max<std::int64_t>(
      1'000'000, std::int64_t{format.size.width} * format.size.height * format.fps / 4);
  // Left to itself, x264 picks lookahead-threads and mvrange-thread by its number of threads, and
  // they change the pixels. OpenH264's pixels are only repeatable with one thread.
  const std::string x264 =
      "libx264 -crf 13 -preset veryfast -x264-params lookahead-threads=2:mvrange-thread=64 " +
      thread_option();
  std::string first_cause;
  for (const std::string& encoder :
       {x264, formatted("libopenh264 -slices 1 -threads 1 -b:v {}",
                        std::min<std::int64_t>(bits_a_second, 200'000'000))}) {
    const auto trial = start_ffmpeg(words_of(formatted(
        "{} -f rawvideo -pix_fmt yuv420p -s 64x64 -i pipe:0 -c:v {} -f null -", program, encoder)));
    trial->write(std::string(64 * 64 * 3 / 2, '\0'));
    if (trial->finish()) return encoder;
    if (first_cause.empty()) first_cause = cause_of_failure(*trial);
  }
  throw std::runtime_error(formatted(
      "this ffmpeg can't encode H.264 ({}); install one with libx264 or OpenH264, or write a .webm",
      first_cause));
}

class Ffmpeg final : public Sink {
 public:
  Ffmpeg(const fs::path& file, Container container, const ClipFormat& format)
      : name_(shown(file)), container_(container), format_(format), video_(file) {
    if (container == Container::gif) {
      palette_.emplace(file);
      return;
    }
    // H.264 in 4:2:0, which every player takes, needs even sides.
    auto& [width, height] = format_.size;
    if (container == Container::mp4) format_.size = {width + width % 2, height + height % 2};
    yuv_.emplace(format_.size,
                 format.transparent ? YuvFormat::bt709_420_with_alpha : YuvFormat::bt709_420);
  }

  /// A GIF needs two passes, since its palette is chosen from all the frames first.
  int passes() const override { return palette_ ? 2 : 1; }

  void write(const Bitmap& frame, std::span<const Rect> changed) override {
    if (!process_) process_ = start_ffmpeg(command());
    if (yuv_) yuv_->update(frame, changed);
    const std::string_view pixels(reinterpret_cast<const char*>(frame.cells().data()),
                                  frame.cells().size_bytes());
    if (process_->write(yuv_ ? yuv_->bytes() : pixels)) return;
    process_->finish();
    fail();
  }

  void finish() override {
    if (!process_->finish()) fail();
    process_.reset();
    stop_if_cancelled();
    if (++pass_ == passes()) video_.commit();
  }

 private:
  Words command() const {
    const char* const layout = !yuv_ ? "bgra" : format_.transparent ? "yuva420p" : "yuv420p";
    Words words =
        words_of(formatted("{} -f rawvideo -pix_fmt {} -s {}x{} -framerate {} -i pipe:0", program,
                           layout, format_.size.width, format_.size.height, format_.fps));
    if (palette_ && pass_ == 1) words.insert(words.end(), {"-vf", palette_filter(*palette_)});
    for (std::string& word : words_of(output_options())) words.push_back(std::move(word));
    words.push_back(output_word());
    return words;
  }

  std::string output_word() const { return file_word(palette_ && pass_ == 0 ? *palette_ : video_); }

  std::string output_options() const {
    if (container_ == Container::mp4) {
      return formatted("-vf {} -c:v {} -movflags +faststart -f mp4", bt709_tags,
                       h264_encoder(format_));
    }
    if (container_ == Container::webm) {
      // Despite its name, this deadline only picks quicker methods, and the result is repeatable.
      return formatted(
          "-vf {} -c:v libvpx-vp9 -crf 21 -b:v 0 -deadline realtime -cpu-used 7 -row-mt 1 {} -f "
          "webm",
          bt709_tags, thread_option());
    }
    return pass_ == 0 ? "-vf palettegen -c:v png -f image2pipe" : "-f gif";
  }

  [[noreturn]] void fail() const {
    const std::string cause =
        replace_all(cause_of_failure(*process_), printable(output_word()), "the file");
    throw std::runtime_error(formatted("can't write {}: ffmpeg failed: {}", name_, cause));
  }

  std::string name_;
  Container container_;
  ClipFormat format_;
  PendingFile video_;
  std::optional<PendingFile> palette_;    // for a GIF; never committed, so it gets deleted
  std::unique_ptr<os::Process> process_;  // after the files, so ffmpeg ends before their removal
  std::optional<YuvFrame> yuv_;           // for all but a GIF
  int pass_ = 0;
};

}  // namespace

std::unique_ptr<Sink> open_ffmpeg(const fs::path& file, Container container,
                                  const ClipFormat& format) {
  return std::make_unique<Ffmpeg>(file, container, format);
}

}  // namespace lull
