// A connection of our own to the compositor, and the waiting on it.
#pragma once

#include "app/desktop/wayland/protocols.hpp"
#include "app/os/posix/descriptor.hpp"
#include "engine/core/time.hpp"

namespace lull::wayland {

/// Its methods throw once the compositor has gone.
class Connection {
 public:
  /// Nothing if there is no compositor.
  static std::unique_ptr<Connection> open();
  explicit Connection(Owned<wl_display> display);

  wl_display& display() const { return *display_; }

  /// Sends our requests, and hands the first events that come within that time to their listeners.
  /// A signal or `wake` ends the wait too.
  void dispatch(Nanos longest_wait);
  /// Waits until the compositor has answered all that we sent.
  void catch_up();
  /// Any thread may call it.
  void wake();

 private:
  void check() const;

  Owned<wl_display> display_;
  os::Descriptor bell_;
};

}  // namespace lull::wayland
