// Lull's own connection to the Wayland compositor, separate from SDL's.
#pragma once

#include "app/desktop/wayland/protocols.hpp"
#include "app/os/posix/descriptor.hpp"
#include "engine/core/time.hpp"

namespace lull::wayland {

/// Its methods throw once the compositor has gone.
class Connection {
 public:
  /// Returns null if there is no compositor.
  static std::unique_ptr<Connection> open();
  explicit Connection(Owned<wl_display> display);

  wl_display& display() const { return *display_; }

  /// Sends our requests, waits up to the timeout for events, and passes them to their
  /// listeners. A signal or `wake` ends the wait too.
  void dispatch(Nanos timeout);
  /// Waits until the compositor has answered all that we sent.
  void catch_up();
  /// Ends a wait in `dispatch`. Any thread may call it.
  void wake();

 private:
  void check() const;

  Owned<wl_display> display_;
  os::Descriptor wakeup_;
};

}  // namespace lull::wayland
