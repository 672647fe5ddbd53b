// `lull enable`, `lull disable` and `lull status`: set or report whether Lull is the system's
// screensaver or wallpaper. Each of those two is controlled through a `Switch`.

#include "app/base/print.hpp"
#include "app/base/warning_log.hpp"
#include "app/cli/commands.hpp"
#include "app/composition/report.hpp"
#include "app/switches/switch.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

std::string_view title_of(bool wallpaper) { return wallpaper ? "Wallpaper" : "Screensaver"; }

std::shared_ptr<Switch> chosen_switch(const Invocation& invocation) {
  const Request& request = invocation.request;
  const Switches switches = desktop_switches(invocation.schema());
  if (auto chosen = request.wallpaper ? switches.wallpaper : switches.saver) return chosen;
  throw std::runtime_error(
      formatted("Lull can't be this system's {}", request.wallpaper ? "wallpaper" : "screensaver"));
}

SwitchStatus status_of(const std::shared_ptr<Switch>& which) {
  return which ? which->status() : SwitchStatus{.report = {"this system has no way for it"}};
}

std::string in_words(bool wallpaper, const SwitchStatus& status) {
  std::string text = formatted("{}: {}\n", title_of(wallpaper), status.summary());
  if (status.enabled && !status.timeline.empty()) text += "In order: " + status.timeline + ".\n";
  if (!status.lock_error.empty()) text += status.lock_error + "\n";
  if (!status.report.advice.empty()) text += status.report.advice + "\n";
  if (!status.report.line_to_add.empty()) text += "    " + status.report.line_to_add + "\n";
  return text;
}

std::string logged_warnings() {
  std::string text;
  for (const std::string_view mode : WarningLog::modes) {
    const std::vector<WarningLog::Entry> entries = WarningLog(mode).entries();
    if (!entries.empty()) text += formatted("Warnings from the last {}:\n", mode);
    for (const auto& [time, message] : entries) text += formatted("    {}  {}\n", time, message);
  }
  return text;
}

void add_logged_warnings(Facts& facts) {
  int count = 0;
  for (const std::string_view mode : WarningLog::modes) {
    for (const auto& [time, message] : WarningLog(mode).entries()) {
      const std::string path = formatted("warnings/{}/", count++);
      facts.insert(
          facts.end(),
          {{path + "mode", std::string(mode)}, {path + "time", time}, {path + "message", message}});
    }
  }
}

Fact::Value or_null(const std::string& text) {
  return text.empty() ? Fact::Value() : Fact::Value(text);
}

void add_facts(Facts& facts, const std::string& prefix, const SwitchStatus& status) {
  facts.insert(facts.end(), {{prefix + "enabled", status.enabled},
                             {prefix + "working", status.is_working()},
                             {prefix + "method", status.method},
                             {prefix + "problem", or_null(status.report.error)},
                             {prefix + "line_to_add", or_null(status.report.line_to_add)}});
}

/// Whole seconds are written without a decimal point, since shell arithmetic takes only integers.
Fact::Value seconds(std::optional<double> time_s) {
  if (!time_s) return nullptr;
  const auto whole = static_cast<std::int64_t>(*time_s);
  return static_cast<double>(whole) == *time_s ? Fact::Value(whole) : Fact::Value(*time_s);
}

}  // namespace

void run_enable(const Invocation& invocation, Warnings& /*warnings*/) {
  const Request& request = invocation.request;
  const Setting& lock_after = invocation.schema().general().row(&General::lock_after_s);
  Settings look = invocation.flags.settings;
  const auto lock_time = look.extract(lock_after.name());
  if (!look.empty() || !request.preset.empty() || !request.config.empty()) {
    throw BadInput(
        "enable takes no look of its own; choose one in Lull's settings and press Save there");
  }
  if (request.wallpaper && request.idle_s) throw BadInput("a wallpaper has no --idle time");
  if (request.wallpaper && lock_time) throw BadInput("a wallpaper has no --lock-after time");
  const std::shared_ptr<Switch> chosen = chosen_switch(invocation);
  // The lock time is saved first, so that if saving fails, the screensaver is not turned on.
  if (lock_time) chosen->set_lock_after(parse_duration(lock_time.mapped()));
  try {
    chosen->turn_on(request.idle_s, LaterLock::refused);
  } catch (const LockWouldBeLater& warning) {
    chosen->turn_on(request.idle_s, LaterLock::allowed);
    print(formatted("{}\n", warning.what()));
  }
  print(in_words(request.wallpaper, chosen->status()));
}

void run_disable(const Invocation& invocation, Warnings& /*warnings*/) {
  chosen_switch(invocation)->turn_off();
  print(in_words(invocation.request.wallpaper, {}));
}

void run_status(const Invocation& invocation, Warnings& /*warnings*/) {
  const Switches switches = desktop_switches(invocation.schema());
  const SwitchStatus saver = status_of(switches.saver);
  const SwitchStatus wallpaper = status_of(switches.wallpaper);
  if (!invocation.request.json)
    return print(in_words(false, saver) + in_words(true, wallpaper) + logged_warnings());
  Facts facts;
  add_facts(facts, "", saver);
  facts.insert(facts.end(), {{"idle_s", seconds(saver.idle_s)},
                             {"lock_after_s", seconds(saver.lock_after_s)},
                             {"lock_problem", or_null(saver.lock_error)},
                             {"timeline", or_null(saver.timeline)}});
  add_facts(facts, "wallpaper/", wallpaper);
  add_logged_warnings(facts);
  print(to_json(facts, {"warnings"}) + "\n");
}

}  // namespace lull
