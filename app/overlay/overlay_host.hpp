// All that the overlay asks of the window it lives in, so that it can be tested without one.
#pragma once

#include "app/composition/composition.hpp"
#include "app/desktop/file_dialog.hpp"
#include "app/desktop/monitor_info.hpp"
#include "app/overlay/keys.hpp"

namespace lull {

struct Status {
  bool paused = false;
  bool fullscreen = false;
  double measured_fps = 0;
  bool uses_gpu = false;
  Frame frame{};
};

class OverlayHost {
 public:
  virtual ~OverlayHost() = default;

  virtual void perform(Action action) = 0;
  virtual void apply(const Configuration& configuration) = 0;
  /// Makes the scenes anew. The library must still have every scene that the applied settings name.
  virtual void reload_scenes() = 0;
  virtual Composition& composition() = 0;
  /// The whole window's size and scale. The scene's own view is smaller while the panel is open.
  virtual View view() = 0;
  /// Returns a function that shows a file dialog. A background job may call it, even after this
  /// object has been destroyed.
  virtual desktop::FileDialog file_dialog() = 0;
  virtual bool has_ffmpeg() = 0;
  virtual Status status() = 0;
  virtual std::vector<MonitorInfo> monitors() = 0;
  virtual std::time_t calendar_time() = 0;

  /// Shows a short message over the scene.
  virtual void tell(const std::string& message) = 0;
  virtual void copy(const std::string& text) = 0;
  virtual std::string paste() = 0;
};

}  // namespace lull
