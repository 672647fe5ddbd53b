// Exports a clip of what a window shows, in the background.
#pragma once

#include "app/overlay/editor.hpp"
#include "app/overlay/ui.hpp"

namespace lull {

class ClipMaker {
 public:
  ClipMaker(const SceneLibrary& library, OverlayHost& host, Background& background)
      : library_(&library), host_(&host), background_(&background) {}
  /// Cancels the work, and waits until its unfinished file has gone.
  ~ClipMaker();
  ClipMaker(const ClipMaker&) = delete;
  ClipMaker& operator=(const ClipMaker&) = delete;

  /// Asks what kind of clip to make of that run, and starts on it. True when it is closed.
  bool add_dialog(Ui& ui, Rect window, const Configuration& configuration);

  bool is_busy() const { return outcome_.valid(); }
  /// A bar, and a button to cancel.
  void add_progress(Ui& ui, Rect area);
  /// Tells the user once the work has ended. True while there is progress to show.
  bool update();

 private:
  struct Work {
    std::atomic<double> done = 0;
    std::atomic<bool> is_cancelled = false;
    std::mutex writing;
  };

  Size pixels() const;
  void start(const Configuration& configuration);

  const SceneLibrary* library_;
  OverlayHost* host_;
  Background* background_;
  int length_ = 1;
  int size_ = 1;
  int format_ = 0;
  bool loops_ = true;
  std::shared_ptr<Work> work_ = std::make_shared<Work>();
  std::future<std::string> outcome_;
};

}  // namespace lull
