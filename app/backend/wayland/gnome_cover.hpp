// The saver's side of Lull's extension for GNOME Shell. The extension shows the saver's windows
// above everything of the shell's, takes all input, and tells the saver what kind of input came.
// It lets go when this object ends, when the screen locks, or when the saver stops answering.
#pragma once

#include <unistd.h>

#include "app/desktop/linux/services.hpp"
#include "engine/scene/input.hpp"

namespace lull::wayland {

class GnomeCover {
 public:
  /// Returns null if the extension does not run.
  static std::unique_ptr<GnomeCover> open() {
    auto cover = std::make_unique<GnomeCover>();
    const auto process = static_cast<std::uint32_t>(getpid());
    const bool covers =
        cover->bus_.call_for_number(desktop::gnome_extension, "Cover", {process}) == 1;
    return covers ? std::move(cover) : nullptr;
  }

  /// It is readable when `take_input` has something new.
  int descriptor() const { return bus_.descriptor(); }

  /// Returns the input since the last call. It names no key, and positions are on the desktop.
  std::vector<Input> take_input() {
    std::vector<Input> all;
    while (const std::optional<desktop::BusMessage> call = bus_.take()) {
      if (!call->is_call()) continue;
      bus_.answer(*call);  // any call, since each is also a test of whether the saver hangs
      const auto kind = std::ranges::find(kinds, call->member(), &Kind::first);
      if (kind == kinds.end()) continue;
      const auto number = [&](int index) {
        return static_cast<double>(call->number_at(index).value_or(0));
      };
      all.push_back({.type = kind->second, .position = {number(0), number(1)}});
      something_is_held_ = number(2) > 0;
    }
    return all;
  }

  /// Whether a key or button is down that was pressed while the extension took the input.
  bool something_is_held() const { return something_is_held_; }

 private:
  /// The methods that the extension calls. Each gets the pointer's position, and what is held.
  using Kind = std::pair<std::string_view, Input::Type>;
  static constexpr std::array<Kind, 6> kinds{{{"PointerMoved", Input::Type::pointer_moved},
                                              {"PointerPressed", Input::Type::pointer_pressed},
                                              {"PointerReleased", Input::Type::pointer_released},
                                              {"WheelTurned", Input::Type::wheel_turned},
                                              {"KeyPressed", Input::Type::key_pressed},
                                              {"KeyReleased", Input::Type::key_released}}};

  desktop::Bus bus_;
  bool something_is_held_ = false;
};

}  // namespace lull::wayland
