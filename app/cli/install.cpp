// `lull install` and `lull uninstall`: make the desktop start this copy of Lull, or no longer start
// it. Neither copies nor deletes the program, and neither needs root.

#include "app/base/files.hpp"
#include "app/base/print.hpp"
#include "app/cli/commands.hpp"
#include "app/os/system.hpp"
#include "app/switches/switch.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

struct NamedSwitch {
  std::string name;
  std::shared_ptr<Switch> control;
};

/// Those of the places and of the lock screen.
std::vector<NamedSwitch> switches_that_are_on(const Schema& schema) {
  const Switches switches = desktop_switches(schema);
  std::vector<NamedSwitch> all(all_places.size());
  std::ranges::transform(all_places, all.begin(), [&](Place place) {
    return NamedSwitch{title_of(place), switches.of(place)};
  });
  all.push_back({"lock screen", switches.lock_screen});
  std::erase_if(
      all, [](const NamedSwitch& one) { return !one.control || !one.control->status().enabled; });
  return all;
}

/// Only the folders are compared, since Windows starts lull.scr and the user lull.exe.
bool starts_another_copy(const SwitchStatus& status) {
  std::error_code has_gone;
  const fs::path program = fs::canonical(status.program, has_gone);
  return !has_gone && !fs::equivalent(program.parent_path(), os::own_file().parent_path());
}

}  // namespace

void run_install(const Invocation& invocation, Warnings& /*warnings*/) {
  // Asked first, because a switch may reach the old copy through the launcher's link.
  std::vector<NamedSwitch> elsewhere = switches_that_are_on(invocation.schema());
  const bool is_unused = elsewhere.empty();
  std::erase_if(elsewhere, [](const NamedSwitch& one) {
    const SwitchStatus status = one.control->status();
    return !status.has_lost_its_program() && !starts_another_copy(status);
  });
  if (const auto launcher = launcher_switch(invocation.schema())) {
    launcher->turn_on(std::nullopt, LaterLock::refused);
    print(formatted("Lull is in your launcher. {}\n", launcher->status().report.advice));
  }
  for (const auto& [name, control] : elsewhere) {
    control->turn_on(std::nullopt, LaterLock::refused);
    print(formatted("Your {}: {}\n", name, control->status().summary()));
  }
  if (is_unused) print("Open it, choose a look, and turn on \"Use as my screensaver\".\n");
  print("Keep Lull's folder where it is. If you move it, install it again from there.\n");
}

void run_uninstall(const Invocation& invocation, Warnings& /*warnings*/) {
  std::vector<NamedSwitch> all = switches_that_are_on(invocation.schema());
  if (const auto launcher = launcher_switch(invocation.schema());
      launcher && launcher->status().enabled)
    all.push_back({"launcher", launcher});
  if (all.empty()) print("There was nothing to undo.\n");
  for (const auto& [name, control] : all) {
    if (const SwitchStatus status = control->status(); starts_another_copy(status)) {
      print(formatted("Your {} keeps another copy of Lull: {}\n", name, shown(status.program)));
    } else {
      control->turn_off();
      print(formatted("Your {} no longer has Lull.\n", name));
    }
  }
  print("You can now delete this copy of Lull, or remove its package. Your settings stay.\n");
}

}  // namespace lull
