// A switch that changes nothing but itself.
#pragma once

#include <stdexcept>

#include "app/switches/switch.hpp"

namespace lull::test {

struct FakeSwitch final : Switch {
  SwitchStatus status() override { return state; }

  void turn_on(std::optional<double> idle_s, LaterLock later_lock) override {
    ++turns;
    if (!error.empty()) throw std::runtime_error(error);
    if (idle_s > lock_s && later_lock == LaterLock::refused) throw LockWouldBeLater("Later.");
    state.enabled = true;
    if (idle_s) state.idle_s = idle_s;
  }

  void turn_off() override { state.enabled = false; }
  void set_lock_after(std::optional<double> seconds) override { state.lock_after_s = seconds; }
  void open_settings() override { ++settings_opened; }

  SwitchStatus state;
  std::string error;
  double lock_s = 1e9;  ///< a later start makes the lock later
  int turns = 0;
  int settings_opened = 0;
};

}  // namespace lull::test
