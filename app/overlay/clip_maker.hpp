// Exports a video clip of the window's scenes in the background, with its dialog and progress bar.
#pragma once

#include "app/overlay/editor.hpp"

namespace lull {

class ClipMaker {
 public:
  explicit ClipMaker(const Workbench& bench) : bench_(bench) {}

  /// Asks what kind of clip to make, and starts the export. Returns true when the dialog closes.
  bool add_dialog(Ui& ui, Rect window);

  bool is_busy() const { return outcome_.is_active(); }
  /// Adds a card with a progress bar and a Cancel button.
  void add_progress(Ui& ui, Rect card, int radius);
  /// Tells the user when the export has ended. Returns true while the progress card needs drawing.
  bool update();

 private:
  void start();

  Workbench bench_;
  fs::path folder_;  ///< where clips are saved; empty until the dialog first opens
  int length_ = 1;
  int size_ = 1;
  int format_ = 0;
  bool loops_ = true;
  bool is_cancelling_ = false;
  std::shared_ptr<std::atomic<double>> share_done_;
  Job<fs::path> outcome_;
};

}  // namespace lull
