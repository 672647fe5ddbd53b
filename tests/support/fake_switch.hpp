// A switch that changes nothing but itself.
#pragma once

#include <stdexcept>

#include "app/switches/switch.hpp"

namespace lull::test {

struct FakeSwitch final : Switch {
  SwitchStatus status() override { return state; }

  void turn_on(std::optional<double> idle_s) override {
    ++turns;
    if (!refusal.empty()) throw std::runtime_error(refusal);
    state.enabled = true;
    if (idle_s) state.idle_s = idle_s;
  }

  void turn_off() override { state.enabled = false; }

  SwitchStatus state;
  std::string refusal;
  int turns = 0;
};

}  // namespace lull::test
