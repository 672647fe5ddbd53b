#include "app/export/export.hpp"

#include <algorithm>

#include "app/art/image/png_encoder.hpp"
#include "app/base/print.hpp"
#include "app/base/progress.hpp"
#include "app/export/frame_renderer.hpp"
#include "app/export/sink.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/math.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

constexpr double usual_duration_s = 10;
constexpr double longest_dissolve_s = 1.5;
// A GIF counts time in hundredths of a second, and players slow down frames shorter than 0.02 s.
constexpr int fastest_gif_fps = 50;

/// Prints one plane (Y, U or V) of the frame as a weighted sum of red, green and blue. The weights
/// and the offset are in 256ths. Summing one plane in 16 bits lets the compiler vectorize.
void print_plane(const Bitmap& frame, int red, int green, int blue, int offset) {
  std::string plane(frame.cells().size(), '\0');
  std::ranges::transform(frame.cells(), plane.begin(), [=](Pixel p) {
    const auto sum = static_cast<std::uint16_t>(red * p.r + green * p.g + blue * p.b + offset);
    return static_cast<char>(sum >> 8);
  });
  print(plane);
}

/// Writes a clip to standard output as YUV4MPEG2: 4:4:4, in the limited range of BT.601.
class Y4m final : public Sink {
 public:
  explicit Y4m(const ClipFormat& format) {
    print(formatted("YUV4MPEG2 W{} H{} F{}:1 Ip A1:1 C444 XCOLORRANGE=LIMITED\n", format.size.width,
                    format.size.height, format.fps));
  }

  void write(const Bitmap& frame) override {
    print("FRAME\n");
    print_plane(frame, 66, 129, 25, 0x1080);
    print_plane(frame, -38, -74, 112, 0x8080);
    print_plane(frame, 112, -94, -18, 0x8080);
  }

  void finish() override {}
};

std::unique_ptr<Sink> open_sink(const ExportOptions& options, const ClipFormat& format,
                                Warnings& warnings) {
  const fs::path file = options.output == "-" ? fs::path() : resolve(options.output);
  const std::string extension = extension_of(to_path(options.output));
  if (extension == "png") return open_png_sequence(file, warnings);
  if (extension == "webm") return open_ffmpeg(file, Container::webm, format);
  if (!file.empty() && extension != "mp4" && extension != "gif") {
    throw BadInput(
        "--output: {} is not allowed; use a .png, .mp4, .webm or .gif file, frames/%04d.png, or -",
        in_quotes(options.output));
  }
  if (options.transparent) throw BadInput("--transparent: only .png and .webm can be transparent");
  if (file.empty()) return std::make_unique<Y4m>(format);
  return open_ffmpeg(file, extension == "gif" ? Container::gif : Container::mp4, format);
}

void dissolve(Bitmap& result, const Bitmap& from, const Bitmap& to, double share) {
  const int weight = round_to_int(256 * share);

  if (result.size() != to.size()) result = Bitmap(to.size());
  std::ranges::transform(from.cells(), to.cells(), result.cells().begin(),
                         [&](Pixel a, Pixel b) { return between(a, b, weight); });
}

/// If the scene can't loop by itself, a looping clip starts with the frames that would follow its
/// last one, and dissolves from those into its own first frames.
void export_clip(const ExportOptions& options, const OfflineSetup& setup, Warnings& warnings) {
  const int fps = extension_of(to_path(options.output)) == "gif"
                      ? std::min(options.fps, fastest_gif_fps)
                      : options.fps;
  const auto sink =
      open_sink(options, {setup.context.view.pixels(), fps, options.transparent}, warnings);
  const std::int64_t frames =
      std::max(1LL, std::llround(options.duration_s.value_or(usual_duration_s) * fps));

  Progress progress("Rendering");
  Bitmap blend;
  for (int pass = 0; pass < sink->passes(); ++pass) {
    FrameRenderer renderer(setup, to_ticks(options.at_s), options.transparent);
    const bool dissolves = options.loop && !renderer.loop(frames, fps);
    std::optional<FrameRenderer> past_the_end;
    if (dissolves) past_the_end.emplace(setup, to_ticks(options.at_s), options.transparent);
    const double dissolve_frames =
        dissolves ? std::min(longest_dissolve_s * fps, static_cast<double>(frames) / 2) : 0;
    for (std::int64_t frame = 0; frame < frames; ++frame) {
      const auto at = static_cast<double>(frame);
      const double done = (pass + at / static_cast<double>(frames)) / sink->passes();
      stop_if_cancelled();
      options.report ? options.report(done) : progress.report(done);
      const Bitmap& picture = renderer.render(frame, fps);
      if (past_the_end && at < dissolve_frames)
        dissolve(blend, past_the_end->render(frames + frame, fps), picture,
                 smoothstep(0, dissolve_frames, at));
      sink->write(at < dissolve_frames ? blend : picture);
    }
    stop_if_interrupted();
    sink->finish();
  }
}

}  // namespace

void export_run(const ExportOptions& options, const OfflineSetup& setup, Warnings& warnings) {
  if (extension_of(to_path(options.output)) != "png" || is_numbered(to_path(options.output)))
    return export_clip(options, setup, warnings);
  if (options.duration_s || options.loop) {
    throw BadInput("{}: one PNG is one moment; for a clip use .mp4, .webm, .gif or frames/%04d.png",
                   options.loop ? "--loop" : "--duration");
  }
  PendingFile file(resolve(options.output));
  file.write(
      encode_png(FrameRenderer(setup, to_ticks(options.at_s), options.transparent).render(0, 1)));
  stop_if_interrupted();
  file.commit();
}

}  // namespace lull
