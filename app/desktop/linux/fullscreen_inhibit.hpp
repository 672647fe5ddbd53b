// Keeps a cover from delaying the lock where the desktop takes any fullscreen window for a film.
// GNOME's Caffeine extension does that by default, and Xfce's saver has an option for it.
#pragma once

#include "app/desktop/linux/bus.hpp"

namespace lull::desktop {

class FullscreenInhibit {
 public:
  /// Before the cover shows, since an inhibit that is there already is the user's own wish.
  FullscreenInhibit();

  /// As `Session::start_overdue_saver`.
  void start_overdue_saver(Bus& session) const;

 private:
  bool watches_gnome_ = false;
};

}  // namespace lull::desktop
