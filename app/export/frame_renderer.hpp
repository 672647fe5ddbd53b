// Renders the frames of an exported picture or clip, each at an exact time, without a display.
#pragma once

#include <optional>

#include "app/export/export.hpp"
#include "app/paint/cpu_painter.hpp"
#include "engine/core/math.hpp"

namespace lull {

class FrameRenderer {
 public:
  /// The `background` helps to paint.
  FrameRenderer(const OfflineSetup& setup, const ExportOptions& options, Background& background)
      : painter_(background), run_(setup), options_(options), start_(to_ticks(options.at_s)) {}

  /// Makes frame number `frames` equal the first. If the scene can't loop by itself, or the
  /// schedule changes before then, the clip starts with the frames that would follow its last one,
  /// and dissolves from those into its own. Counters and captions do not dissolve, since two
  /// numbers on top of each other can't be read. Call it before `render`.
  void loop(const OfflineSetup& setup, std::int64_t frames) {
    constexpr double longest_dissolve_s = 1.5;
    const int fps = options_.fps;
    run_.seek_to(start_);
    const Ticks whole_ticks = frames * ticks_per_second / fps + 1;
    if (run_.steady_ticks(whole_ticks) == whole_ticks &&
        run_.composition().loop(static_cast<double>(frames * ticks_per_second) / fps))
      return;
    past_the_end_.emplace(setup);
    loop_frames_ = frames;
    dissolve_frames_ = std::min(longest_dissolve_s * fps, static_cast<double>(frames) / 2);
  }

  /// Renders a frame into `picture`, and returns what changed. Frames must not go backwards.
  std::span<const Rect> render(std::int64_t frame) {
    list_.clear(run_.composition().context().view.pixels());
    const auto at = static_cast<double>(frame);
    if (past_the_end_ && at < dissolve_frames_) {
      draw(*past_the_end_, loop_frames_ + frame, false);
      {
        const DrawList::Mix mix(list_, smoothstep(0, dissolve_frames_, at));
        draw(run_, frame, false);
      }
      run_.composition().draw_counters(list_, {});
    } else {
      draw(run_, frame, true);
    }
    if (options_.transparent) list_.remove_background();
    return painter_.paint(list_, picture_);
  }

  const Bitmap& picture() const { return picture_; }

 private:
  void draw(OfflineRun& run, std::int64_t frame, bool has_counters) {
    const int fps = options_.fps;
    const std::int64_t ticks_times_fps = frame * ticks_per_second;
    const Ticks ticks = (ticks_times_fps + fps - 1) / fps;
    run.seek_to(start_ + ticks);
    run.composition().draw(list_,
                           {.lag = static_cast<double>(ticks * fps - ticks_times_fps) / fps,
                            .has_counters = has_counters},
                           run.time());
  }

  CpuPainter painter_;
  OfflineRun run_;
  ExportOptions options_;
  Ticks start_;
  std::optional<OfflineRun> past_the_end_;
  std::int64_t loop_frames_ = 0;
  double dissolve_frames_ = 0;
  DrawList list_;
  Bitmap picture_;
};

/// Renders the one moment that is `at_s` seconds into a run.
inline Bitmap render_moment(const OfflineSetup& setup, double at_s) {
  FrameRenderer renderer(setup, {.at_s = at_s}, inline_background());
  renderer.render(0);
  return renderer.picture();
}

}  // namespace lull
