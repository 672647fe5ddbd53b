#include "app/overlay/clip_maker.hpp"

#include <array>

#include "app/desktop/desktop.hpp"
#include "app/export/export.hpp"
#include "app/os/system.hpp"
#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

constexpr std::array lengths_s{5, 10, 30, 60};
constexpr std::array heights_px{720, 1080, 2160};

}  // namespace

bool ClipMaker::add_dialog(Ui& ui, Rect window) {
  static const std::array<std::string, 4> lengths{"5 s", "10 s", "30 s", "1 min"};
  static const std::array<std::string, 4> sizes{"720p", "1080p", "4K", "Window"};
  static const std::array<std::string, 3> formats{"MP4", "WebM", "GIF"};
  constexpr int line_height = theme::target + theme::gap;
  Rect room = open_card(ui, window, "Export a clip", 5 * line_height + 24);
  const auto line = [&](std::string_view label) {
    Rect area = cut_top(room, theme::target);
    cut_top(room, theme::gap);
    ui.brush.text(label, cut_left(area, 76), body_text, theme::text);
    return area;
  };
  length_ = segments(ui, "clip:length", line("Length"), lengths, length_).value_or(length_);
  size_ = segments(ui, "clip:size", line("Size"), sizes, size_).value_or(size_);
  format_ = segments(ui, "clip:format", line("Format"), formats, format_).value_or(format_);
  Rect looping = line("Loop");
  if (toggle(ui, "clip:loop", cut_right(looping, theme::target), loops_)) loops_ = !loops_;
  ui.brush.text("The end leads into the start.", looping, small_text, theme::quiet);

  const Rect buttons = cut_bottom(room, theme::target);
  if (folder_.empty()) folder_ = desktop::folder_for(desktop::Media::videos);
  ui.brush.text(formatted("It goes to your {} folder.",
                          folder_ == os::home_folder() ? "home" : shown(folder_.filename())),
                cut_top(room, 20), small_text, theme::quiet);
  const bool cancels = button(ui, column_of(buttons, 0, 2, theme::gap), {"clip:close", "Cancel"});
  const bool exports = button(ui, column_of(buttons, 1, 2, theme::gap),
                              {"clip:export", "Export", "", Emphasis::strong});
  if (exports) start();
  return cancels || exports;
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
    if (outcome_.is_done()) bench_.host.tell("Saved " + shown(outcome_.take()));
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
                              .duration_s = lengths_s.at(length_),
                              .fps = composition.general().fps.value_or(usual_fps),
                              .loop = loops_,
                              .report = [share = share_done_](double done) { *share = done; }};
  outcome_ = bench_.background.run([&schema = bench_.files.library().schema(),
                                    configuration = bench_.editor.applied(), context, options,
                                    file] {
    Warnings unheard(nullptr);  // the window has already shown the same warnings
    Assets assets(unheard);
    export_run(options,
               {schema, for_run(RunKind::offline, schema, configuration), context, assets.tools()},
               unheard);
    return fs::path(file);
  });
}

}  // namespace lull
