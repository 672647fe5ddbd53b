// Exports a clip of what a window shows, in the background.
#pragma once

#include "app/overlay/editor.hpp"
#include "app/overlay/ui.hpp"

namespace lull {

class ClipMaker {
 public:
  ClipMaker(const SceneLibrary& library, OverlayHost& host, Background& background)
      : library_(&library), host_(&host), background_(&background) {}

  /// Asks what kind of clip to make of that run, and starts on it. True when it is closed.
  bool add_dialog(Ui& ui, Rect window, const Configuration& configuration);

  bool is_busy() const { return outcome_.is_active(); }
  /// A card with a bar, and a button to cancel.
  void add_progress(Ui& ui, Rect card, int radius);
  /// Tells the user once the work has ended. True while there is progress to show.
  bool update();

 private:
  Size pixels() const;
  void start(const Configuration& configuration);

  const SceneLibrary* library_;
  OverlayHost* host_;
  Background* background_;
  fs::path folder_;  ///< looked up when it is first wanted
  int length_ = 1;
  int size_ = 1;
  int format_ = 0;
  bool loops_ = true;
  bool is_cancelling_ = false;
  std::shared_ptr<std::atomic<double>> share_done_;
  Job<fs::path> outcome_;
};

}  // namespace lull
