// Lull's own connection to the Wayland compositor, separate from SDL's.
#pragma once

#include <poll.h>
#include <sys/eventfd.h>

#include <array>
#include <system_error>

#include "app/desktop/wayland/protocols.hpp"
#include "app/os/posix/descriptor.hpp"
#include "engine/core/time.hpp"

namespace lull::wayland {

struct CompositorHasGone : std::runtime_error {
  CompositorHasGone() : std::runtime_error("the Wayland compositor has gone away") {}
};

/// Its methods throw once the compositor has gone.
class Connection {
 public:
  /// Returns null if there is no compositor.
  static std::unique_ptr<Connection> open() {
    Owned<wl_display> display(wl_display_connect(nullptr), wl_display_disconnect);
    return display ? std::make_unique<Connection>(std::move(display)) : nullptr;
  }

  explicit Connection(Owned<wl_display> display)
      : display_(std::move(display)), wakeup_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

  wl_display& display() const { return *display_; }

  /// Sends our requests, waits up to the timeout for events, and passes them to their
  /// listeners. A signal, `wake`, or something to read in `other_file` ends the wait too.
  void dispatch(Nanos timeout, int other_file = -1) {
    wl_display* const display = display_.get();
    // EGL reads the same socket, and may have queued events of ours.
    while (wl_display_prepare_read(display) != 0) {
      wl_display_dispatch_pending(display);
      check();
      timeout = {};
    }
    const bool is_congested = wl_display_flush(display) < 0 && errno == EAGAIN;
    const auto wanted = static_cast<short>(is_congested ? POLLIN | POLLOUT : POLLIN);
    std::array<pollfd, 3> files{{{wl_display_get_fd(display), wanted, 0},
                                 {wakeup_.number(), POLLIN, 0},
                                 {other_file, POLLIN, 0}}};
    const Nanos time = std::max(timeout, Nanos::zero());
    constexpr std::chrono::seconds second(1);
    const timespec timeout_spec{time / second, (time % second).count()};
    ppoll(files.data(), files.size(), &timeout_spec, nullptr);

    if ((files[0].revents & ~POLLOUT) != 0) {
      wl_display_read_events(display);
      wl_display_dispatch_pending(display);
    } else {
      wl_display_cancel_read(display);
    }
    if (eventfd_t count = 0; files[1].revents != 0) eventfd_read(wakeup_.number(), &count);
    check();
  }

  /// Waits until the compositor has answered all that we sent.
  void catch_up() {
    wl_display_roundtrip(display_.get());
    check();
  }

  /// Ends a wait in `dispatch`. Any thread may call it.
  void wake() { eventfd_write(wakeup_.number(), 1); }

 private:
  void check() const {
    const int error = wl_display_get_error(display_.get());
    if (error == EPIPE || error == ECONNRESET) throw CompositorHasGone();
    if (error != 0)
      throw std::system_error(error, std::generic_category(),
                              "the Wayland compositor refused Lull");
  }

  Owned<wl_display> display_;
  os::Descriptor wakeup_;
};

}  // namespace lull::wayland
