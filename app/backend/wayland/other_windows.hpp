// Tracks other programs' windows, on compositors that offer the protocol for taskbars.
#pragma once

#include <list>

#include "app/desktop/wayland/registry.hpp"

namespace lull::wayland {

class OtherWindows {
 public:
  explicit OtherWindows(const Registry& registry);
  OtherWindows(const OtherWindows&) = delete;
  OtherWindows& operator=(const OtherWindows&) = delete;

  /// Whether a maximised or fullscreen window has the focus on that monitor. One without the focus
  /// does not count: it may be on another workspace, which the protocol does not reveal.
  bool cover(std::uint32_t monitor_name) const;

 private:
  struct Toplevel {
    Owned<zwlr_foreign_toplevel_handle_v1> handle;
    std::vector<std::uint32_t> monitor_names{};
    bool covers = false;
  };

  void add(zwlr_foreign_toplevel_handle_v1* handle);

  Owned<zwlr_foreign_toplevel_manager_v1> manager_;
  std::list<Toplevel> toplevels_;
};

}  // namespace lull::wayland
