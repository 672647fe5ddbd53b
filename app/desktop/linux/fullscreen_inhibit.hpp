// Keeps a cover from delaying the lock where the desktop takes any fullscreen window for a film.
// GNOME's Caffeine extension does that by default, and Xfce's saver has an option for it.
#pragma once

#include <atomic>

#include "app/desktop/linux/bus.hpp"
#include "engine/core/time.hpp"

namespace lull::desktop {

class FullscreenInhibit {
 public:
  /// Before the cover shows, since an inhibit that is there already is the user's own wish.
  FullscreenInhibit();

  // As in `Session`.
  void start_overdue_saver(Bus& session);
  std::optional<Nanos> delayed_saver_time() const;

 private:
  bool watches_gnome_ = false;
  std::atomic<Nanos> last_input_{};  ///< as GNOME last told while the cover showed
};

}  // namespace lull::desktop
