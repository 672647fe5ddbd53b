// Keeps a cover from delaying the lock on desktops that treat any fullscreen window as a film.
// GNOME's Caffeine extension does that by default, and Xfce's saver has an option for it.
#pragma once

#include <atomic>

#include "app/desktop/linux/bus.hpp"
#include "engine/core/time.hpp"

namespace lull::desktop {

class FullscreenInhibit {
 public:
  /// Construct this before the cover shows. An inhibit that exists by then is the user's own wish.
  FullscreenInhibit();

  // These implement the methods of `Session` that have the same names.
  void start_overdue_saver(Bus& session);
  std::optional<Nanos> delayed_saver_time() const;

 private:
  bool watches_gnome_ = false;
  std::atomic<Nanos> last_input_{};  ///< as GNOME last reported it while the cover showed
};

}  // namespace lull::desktop
