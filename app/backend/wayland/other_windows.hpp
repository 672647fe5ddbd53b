// Tracks other programs' windows, on compositors that offer the protocol for taskbars.
#pragma once

#include <list>
#include <span>

#include "app/backend/wayland/monitor.hpp"
#include "app/desktop/wayland/registry.hpp"

namespace lull::wayland {

class OtherWindows {
 public:
  explicit OtherWindows(const Registry& registry)
      : manager_(registry.bind(zwlr_foreign_toplevel_manager_v1_interface, 2,
                               zwlr_foreign_toplevel_manager_v1_destroy)) {
    static constexpr zwlr_foreign_toplevel_manager_v1_listener listener{
        .toplevel = [](void* data, zwlr_foreign_toplevel_manager_v1*,
                       ToplevelHandle* handle) { static_cast<OtherWindows*>(data)->add(handle); },
        .finished = ignore,
    };
    if (manager_) zwlr_foreign_toplevel_manager_v1_add_listener(manager_.get(), &listener, this);
  }

  OtherWindows(const OtherWindows&) = delete;
  OtherWindows& operator=(const OtherWindows&) = delete;

  /// Whether a maximised or fullscreen window has the focus on that monitor. One without the focus
  /// does not count: it may be on another workspace, which the protocol does not reveal.
  bool cover(std::uint32_t monitor_name) const {
    return std::ranges::any_of(toplevels_, [&](const Toplevel& toplevel) {
      return toplevel.handle && toplevel.covers &&
             std::ranges::count(toplevel.monitor_names, monitor_name) > 0;
    });
  }

 private:
  using ToplevelHandle = zwlr_foreign_toplevel_handle_v1;

  static bool is_covering(const wl_array& array) {
    const std::span states(static_cast<const std::uint32_t*>(array.data),
                           array.size / sizeof(std::uint32_t));
    const auto is = [&](std::uint32_t state) { return std::ranges::count(states, state) > 0; };
    return is(ZWLR_FOREIGN_TOPLEVEL_HANDLE_V1_STATE_ACTIVATED) &&
           !is(ZWLR_FOREIGN_TOPLEVEL_HANDLE_V1_STATE_MINIMIZED) &&
           (is(ZWLR_FOREIGN_TOPLEVEL_HANDLE_V1_STATE_MAXIMIZED) ||
            is(ZWLR_FOREIGN_TOPLEVEL_HANDLE_V1_STATE_FULLSCREEN));
  }

  struct Toplevel {
    Owned<zwlr_foreign_toplevel_handle_v1> handle;
    std::vector<std::uint32_t> monitor_names{};
    bool covers = false;
  };

  void add(zwlr_foreign_toplevel_handle_v1* handle) {
    static constexpr auto self = [](void* data) -> Toplevel& {
      return *static_cast<Toplevel*>(data);
    };
    static constexpr zwlr_foreign_toplevel_handle_v1_listener listener{
        .title = ignore,
        .app_id = ignore,
        .output_enter =
            [](void* data, ToplevelHandle*, wl_output* output) {
              self(data).monitor_names.push_back(Monitor::name_of(output));
            },
        .output_leave =
            [](void* data, ToplevelHandle*, wl_output* output) {
              std::erase(self(data).monitor_names, Monitor::name_of(output));
            },
        .state = [](void* data, ToplevelHandle*,
                    wl_array* states) { self(data).covers = is_covering(*states); },
        .done = ignore,
        .closed = [](void* data, ToplevelHandle*) { self(data).handle.reset(); },
    };
    toplevels_.remove_if([](const Toplevel& toplevel) { return !toplevel.handle; });
    toplevels_.push_back({{handle, zwlr_foreign_toplevel_handle_v1_destroy}});
    zwlr_foreign_toplevel_handle_v1_add_listener(handle, &listener, &toplevels_.back());
  }

  Owned<zwlr_foreign_toplevel_manager_v1> manager_;
  std::list<Toplevel> toplevels_;
};

}  // namespace lull::wayland
