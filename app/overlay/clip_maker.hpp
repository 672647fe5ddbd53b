// Exports a video clip of the window's scenes in the background, with its dialog and progress bar.
#pragma once

#include "app/overlay/editor.hpp"

namespace lull {

class ClipMaker {
 public:
  explicit ClipMaker(const Workbench& bench) : bench_(bench) {}

  /// Call this as the dialog opens. Returns whether ffmpeg is there to make a clip.
  bool prepare() { return has_ffmpeg_ = bench_.host.has_ffmpeg(); }
  /// Asks what kind of clip to make, and starts the export. Returns true when the dialog closes.
  bool add_dialog(Ui& ui, Rect window);

  bool is_busy() const { return outcome_.is_active(); }
  /// Adds a card with a progress bar and a Cancel button.
  void add_progress(Ui& ui, Rect card, int radius);
  /// Tells the user when the export has ended. Returns true while the progress card needs drawing.
  bool update();

 private:
  /// A time that the user types.
  struct TypedTime {
    std::string text;
    std::optional<double> seconds{};
    std::string error{};
  };

  /// Returns true if the user has just typed a valid time.
  bool add_time(Ui& ui, Rect area, const std::string& id, const Setting& setting, TypedTime& time);
  void add_length(Ui& ui, Rect line);
  void add_options(Ui& ui, Rect line);
  void add_corner(Ui& ui, Rect line);
  bool shows_only_bounce() const;
  /// Why the clip can't be made as the dialog stands, or "".
  std::string obstacle() const;
  void start();

  Workbench bench_;
  fs::path folder_;  ///< where clips are saved; empty until the dialog first opens
  TypedTime length_{"10s", 10};
  TypedTime corner_;
  int size_ = 1;
  int format_ = 0;
  bool has_ffmpeg_ = false;
  bool loops_ = true;
  bool is_transparent_ = false;
  bool is_cancelling_ = false;
  std::shared_ptr<std::atomic<double>> share_done_;
  Job<std::string> outcome_;  ///< gives the message to show
};

}  // namespace lull
