#include "app/overlay/clip_maker.hpp"

#include <array>

#include "app/desktop/desktop.hpp"
#include "app/export/badge_path.hpp"
#include "app/export/export.hpp"
#include "app/os/system.hpp"
#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

constexpr std::array lengths_s{5.0, 10.0, 30.0, 60.0};
constexpr int webm_index = 1;
constexpr std::array heights_px{720, 1080, 2160};

Setting clip_time(double longest_s, const char* unset) {
  return {.kind = Kind::duration,
          .min = 1,
          .max = longest_s,
          .unset = unset,
          .takes_stopwatch_time = true};
}

/// Gives the run a seed with which its first corner comes at that time. Returns words that say so.
std::string choose_seed(OfflineSetup& setup, double corner_s) {
  RunSettings run = setup.settings_at(0);
  run.context.settings = layered(run.context.settings, run.looks.front().settings);
  const BadgePath path(run.context, setup.tools);
  const std::string seed = path.find_seed(run.general.seed, {corner_s, true});
  setup.configuration.given[setup.schema.general().row(&General::seed).name()] = seed;
  const Ticks corner = path.corners(seed, 1, bounce::forecast_horizon).at(0).ticks;
  return formatted(". With the seed {}, the corner comes after {:.1f} seconds", seed,
                   to_seconds(corner));
}

}  // namespace

bool ClipMaker::add_dialog(Ui& ui, Rect window) {
  static const std::array<std::string, 4> sizes{"720p", "1080p", "4K", "Window"};
  static const std::array<std::string, 3> formats{"MP4", "WebM", "GIF"};
  constexpr int line_height = theme::target + theme::gap;
  Rect room =
      open_card(ui, window, "Export a clip", (shows_only_bounce() ? 6 : 5) * line_height + 44);
  const auto line = [&](std::string_view label) {
    Rect area = cut_top(room, theme::target);
    cut_top(room, theme::gap);
    ui.brush.text(label, cut_left(area, 76), body_text, theme::text);
    return area;
  };
  add_length(ui, line("Length"));
  size_ = segments(ui, "clip:size", line("Size"), sizes, size_).value_or(size_);
  format_ = segments(ui, "clip:format", line("Format"), formats, format_).value_or(format_);
  add_options(ui, line("Loop"));
  if (shows_only_bounce()) add_corner(ui, line(""));

  const Rect buttons = cut_bottom(room, theme::target);
  if (folder_.empty()) folder_ = desktop::folder_for(desktop::Media::videos);
  const std::string error = obstacle();
  const std::string folder = folder_ == os::home_folder() ? "home" : shown(folder_.filename());
  note(ui, room, error.empty() ? formatted("It goes to your {} folder.", folder) : as_label(error),
       error.empty() ? theme::quiet : theme::danger);
  const bool cancels = button(ui, column_of(buttons, 0, 2, theme::gap), {"clip:close", "Cancel"});
  const bool exports = button(ui, column_of(buttons, 1, 2, theme::gap),
                              {"clip:export", "Export", "", Emphasis::strong, error.empty()});
  if (exports) start();
  return cancels || exports;
}

bool ClipMaker::add_time(Ui& ui, Rect area, const std::string& id, const Setting& setting,
                         TypedTime& time) {
  const auto text = field(ui, bench_.host, area,
                          {.id = id,
                           .text = time.text,
                           .placeholder = setting.unset,
                           .has_error = !time.error.empty()});
  if (!text) return false;
  try {
    time = {*text, parse_duration(validate(setting, *text))};
  } catch (const BadInput& error) {
    time = {*text, std::nullopt, error.what()};
  }
  return time.seconds.has_value();
}

void ClipMaker::add_length(Ui& ui, Rect line) {
  static const std::array<std::string, 4> labels{"5 s", "10 s", "30 s", "1 min"};
  const Rect typed = cut_right(line, 88);
  cut_right(line, theme::gap);
  const auto chosen =
      static_cast<int>(std::ranges::find(lengths_s, length_.seconds) - lengths_s.begin());
  if (const auto wanted = segments(ui, "clip:length", line, labels, chosen))
    length_ = {format_duration(lengths_s.at(*wanted)), lengths_s.at(*wanted)};
  add_time(ui, typed, "clip:length:typed", clip_time(seconds_a_day, ""), length_);
}

void ClipMaker::add_options(Ui& ui, Rect line) {
  if (toggle(ui, "clip:loop", cut_left(line, theme::target), loops_)) loops_ = !loops_;
  // Of these formats, only WebM can be transparent.
  is_transparent_ = is_transparent_ && format_ == webm_index;
  if (toggle(ui, "clip:transparent", cut_right(line, theme::target), is_transparent_))
    is_transparent_ = !is_transparent_;
  if (is_transparent_) format_ = webm_index;
  cut_right(line, theme::margin);
  ui.brush.text("Transparent background", line, body_text, theme::text, Align::right);
}

void ClipMaker::add_corner(Ui& ui, Rect line) {
  constexpr double time_to_celebrate_s = 5;
  const Rect typed = cut_right(line, 88);
  ui.brush.text("A corner at", {line.x - 76, line.y, 100, line.height}, body_text, theme::text);
  cut_right(line, theme::margin);
  ui.brush.text("Such as 3:00. Lull finds a seed.", line, small_text, theme::quiet, Align::right);
  if (!add_time(ui, typed, "clip:corner", clip_time(latest_exact_corner_s, "any time"), corner_))
    return;
  loops_ = false;  // the clip leads up to one moment
  const double least_s = corner_.seconds.value() + time_to_celebrate_s;
  if (length_.seconds < least_s) length_ = {clock_time(least_s), least_s};
}

bool ClipMaker::shows_only_bounce() const {
  const std::vector<Look>& looks = bench_.host.composition().settings().looks;
  return looks.size() == 1 && looks.front().type->name() == bounce::settings().name();
}

std::string ClipMaker::obstacle() const {
  if (!has_ffmpeg_) return formatted("First install {}.", os::ffmpeg_to_install());
  if (!length_.error.empty() || !shows_only_bounce()) return length_.error;
  const bool is_too_short = corner_.seconds && length_.seconds <= *corner_.seconds;
  return is_too_short ? "The clip would end before its corner." : corner_.error;
}

void ClipMaker::add_progress(Ui& ui, Rect card, int radius) {
  ui.brush.box(card, radius, theme::card);
  Rect area = inset(card, theme::margin, (card.height - theme::target) / 2);
  const bool goes_on = !is_cancelling_;
  if (button(ui, cut_right(area, 88), {"clip:cancel", "Cancel", "", Emphasis::normal, goes_on})) {
    is_cancelling_ = true;
    outcome_.cancel();
  }
  cut_right(area, theme::margin);
  const double done = *share_done_;
  const Rect words = cut_top(area, 28);
  ui.brush.text(goes_on ? "Exporting a clip" : "Cancelling…", words, body_text, theme::text);
  ui.brush.text(formatted("{:.0f}%", std::floor(100 * done)), words, body_text, theme::quiet,
                Align::right);
  Rect bar = inset(area, 0, 5);
  ui.brush.box(bar, 3, theme::track);
  ui.brush.box(cut_left(bar, std::max(6, round_to_int(bar.width * done))), 3, theme::accent);
}

bool ClipMaker::update() {
  const bool was_busy = is_busy();
  try {
    if (outcome_.is_done()) bench_.host.tell(outcome_.take());
  } catch (const Cancelled&) {
    bench_.host.tell("The clip was cancelled");
  } catch (const std::exception& error) {
    bench_.host.tell(std::string("No clip saved: ") + error.what());
  }
  return was_busy;
}

void ClipMaker::start() {
  constexpr std::array extensions{"mp4", "webm", "gif"};
  const Composition& composition = bench_.host.composition();
  const View window = bench_.host.view();
  const Size pixels = size_ == std::ssize(heights_px)
                          ? window.pixels()
                          : Size{heights_px.at(size_) * 16 / 9, heights_px.at(size_)};
  // The clip's scale makes it show as much of the scene, from top to bottom, as the window does.
  const SceneContext context{.view = view_of(pixels, pixels.height / window.size.y),
                             .reduced_motion = composition.context().reduced_motion,
                             .launch_time_s = std::time(nullptr)};
  const fs::path file = new_file_in(
      folder_, "lull-" + composition.settings().looks.front().type->name(), extensions.at(format_));
  is_cancelling_ = false;
  share_done_ = std::make_shared<std::atomic<double>>();
  const ExportOptions options{.output = to_text(file),
                              .duration_s = length_.seconds,
                              .fps = composition.general().fps.value_or(usual_fps),
                              .transparent = is_transparent_,
                              .loop = loops_,
                              .report = [share = share_done_](double done) { *share = done; }};
  outcome_ = bench_.background.run(
      [&schema = bench_.files.library().schema(), configuration = bench_.editor.applied(), context,
       options, file, corner_s = shows_only_bounce() ? corner_.seconds : std::nullopt] {
        Warnings unheard(nullptr);  // the window has already shown the same warnings
        Assets assets(unheard);
        OfflineSetup setup{schema, for_run(RunKind::offline, schema, configuration), context,
                           assets.tools()};
        const std::string corner = corner_s ? choose_seed(setup, *corner_s) : "";
        export_run(options, setup, unheard);
        return "Saved " + shown(file) + corner;
      });
}

}  // namespace lull
