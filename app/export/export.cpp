#include "app/export/export.hpp"

#include <algorithm>

#include "app/art/image/png_encoder.hpp"
#include "app/base/print.hpp"
#include "app/base/progress.hpp"
#include "app/base/work_pool.hpp"
#include "app/export/frame_renderer.hpp"
#include "app/export/sink.hpp"
#include "app/export/yuv_frame.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

constexpr double usual_duration_s = 10;
// A GIF counts time in hundredths of a second, and players slow down frames shorter than 0.02 s.
constexpr int fastest_gif_fps = 50;

/// Writes a clip to standard output as YUV4MPEG2: 4:4:4, in the limited range of BT.601.
class Y4m final : public Sink {
 public:
  explicit Y4m(const ClipFormat& format) : yuv_(format.size, YuvFormat::bt601_444) {
    print(formatted("YUV4MPEG2 W{} H{} F{}:1 Ip A1:1 C444 XCOLORRANGE=LIMITED\n", format.size.width,
                    format.size.height, format.fps));
  }

  void write(const Bitmap& frame, std::span<const Rect> changed) override {
    yuv_.update(frame, changed);
    print("FRAME\n");
    print(yuv_.bytes());
  }

  void finish() override {}

 private:
  YuvFrame yuv_;
};

std::unique_ptr<Sink> open_sink(const ExportOptions& options, const ClipFormat& format,
                                Background& background, Warnings& warnings) {
  const fs::path file = options.output == "-" ? fs::path() : resolve(options.output);
  const std::string extension = extension_of(to_path(options.output));
  if (extension == "png") return open_png_sequence(file, format, background, warnings);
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

void export_clip(ExportOptions options, const OfflineSetup& setup, Background& background,
                 Warnings& warnings) {
  if (extension_of(to_path(options.output)) == "gif")
    options.fps = std::min(options.fps, fastest_gif_fps);
  const auto sink =
      open_sink(options, {setup.context.view.pixels(), options.fps, options.transparent},
                background, warnings);
  const std::int64_t frames =
      std::max(1LL, std::llround(options.duration_s.value_or(usual_duration_s) * options.fps));

  Progress progress("Rendering");
  for (int pass = 0; pass < sink->passes(); ++pass) {
    FrameRenderer renderer(setup, options, background);
    if (options.loop) renderer.loop(setup, frames);
    for (std::int64_t frame = 0; frame < frames; ++frame) {
      const double done =
          (pass + static_cast<double>(frame) / static_cast<double>(frames)) / sink->passes();
      stop_if_cancelled();
      options.report ? options.report(done) : progress.report(done);
      const std::span<const Rect> changed = renderer.render(frame);
      sink->write(renderer.picture(), changed);
    }
    stop_if_interrupted();
    sink->finish();
  }
}

}  // namespace

void export_run(const ExportOptions& options, const OfflineSetup& setup, Warnings& warnings) {
  WorkPool pool;
  if (extension_of(to_path(options.output)) != "png" || is_numbered(to_path(options.output)))
    return export_clip(options, setup, pool, warnings);
  if (options.duration_s || options.loop) {
    throw BadInput("{}: one PNG is one moment; for a clip use .mp4, .webm, .gif or frames/%04d.png",
                   options.loop ? "--loop" : "--duration");
  }
  PendingFile file(resolve(options.output));
  FrameRenderer renderer(setup, options, pool);
  renderer.render(0);
  file.write(encode_png(renderer.picture(), options.transparent));
  stop_if_interrupted();
  file.commit();
}

}  // namespace lull
