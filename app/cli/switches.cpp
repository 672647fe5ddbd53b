// `lull enable`, `lull disable` and `lull status`: set or report whether Lull is the system's
// screensaver, wallpaper or kiosk, and on its lock screen. Each of those is controlled through a
// `Switch`.

#include "app/base/print.hpp"
#include "app/base/warning_log.hpp"
#include "app/cli/commands.hpp"
#include "app/composition/report.hpp"
#include "app/config/saving.hpp"
#include "app/switches/switch.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/unicode.hpp"

namespace lull {
namespace {

const std::string lock_screen_title = "lock screen";

/// The lock screen shows the saver's look.
Place chosen_place(const Request& request) {
  return request.wallpaper ? Place::wallpaper : request.kiosk ? Place::kiosk : Place::saver;
}

std::string chosen_title(const Request& request) {
  return request.lock_screen ? lock_screen_title : title_of(chosen_place(request));
}

std::shared_ptr<Switch> chosen_switch(const Invocation& invocation) {
  const Request& request = invocation.request;
  const Switches all = desktop_switches(invocation.schema());
  if (auto chosen = request.lock_screen ? all.lock_screen : all.of(chosen_place(request)))
    return chosen;
  throw std::runtime_error(formatted("Lull can't be {}this system's {}",
                                     request.lock_screen ? "on " : "", chosen_title(request)));
}

/// Returns the look that the flags and the preset give, once its files have been checked.
Settings look_in(const Invocation& invocation, Warnings& warnings) {
  for (const auto& [name, value] : invocation.flags.settings) {
    const Setting& setting = invocation.schema().named(name);
    if (setting.is_for_all_places && setting.topic != Topic::password)
      throw BadInput("{} is the same for every place; set it in Lull's settings", setting.flag());
  }
  Settings look = Startup(invocation, warnings).loaded().configuration.given;
  const Schema& schema = invocation.schema();
  // A preset shows what its thumbnail does, whatever the file sets for its scene.
  if (!invocation.request.preset.empty()) look = layered(whole_look(schema, look), look);
  std::erase_if(look,
                [&](const auto& entry) { return schema.named(entry.first).is_for_all_places; });
  for (const std::string& scene : named_in(look).scenes) {
    if (!invocation.library.is_permanent(scene))
      throw BadInput("--scene: first add {} to your scenes, by dropping it on Lull's window",
                     scene);
  }
  return look;
}

/// Lays the look over the one that the place has in the usual settings file.
void save_look(const Schema& schema, Place place, const Settings& look) {
  const fs::path file = usual_settings_file().value();
  const SettingsSource source = read_settings(schema, file);
  const Part* const old = find_part(source.parts, name_of(place));
  const Settings own = old != nullptr ? merged({old->values(), look})
                                      : first_look_of(place, schema, look, source.settings);
  save_settings(schema, file, {},
                {old != nullptr ? Parts{*old} : Parts(), {{name_of(place), own}}});
  print(formatted("Saved the {}'s look in {}.\n", title_of(place), shown(file)));
}

SwitchStatus status_of(const std::shared_ptr<Switch>& which) {
  return which ? which->status() : SwitchStatus{.report = {"this system has no way for it"}};
}

std::string in_words(const std::string& title, const SwitchStatus& status) {
  std::string text = formatted("{}: {}\n", with_capital(title), status.summary());
  if (status.enabled && title == lock_screen_title) text += formatted("{}\n", lock_screen_notice);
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

void run_enable(const Invocation& invocation, Warnings& warnings) {
  const Request& request = invocation.request;
  const Place place = chosen_place(request);
  const std::string title = chosen_title(request);
  Settings flags = invocation.flags.settings;
  const auto lock_time =
      flags.extract(invocation.schema().general().row(&General::lock_after_s).name());
  if (!request.config.empty())
    throw BadInput("--config: the {} shows your usual settings file", title);
  if ((place != Place::saver || request.lock_screen) && (request.idle_s || lock_time))
    throw BadInput("a {} has no {} time", title, lock_time ? "--lock-after" : "--idle");
  const Settings look =
      flags.empty() && request.preset.empty() ? Settings() : look_in(invocation, warnings);
  const std::shared_ptr<Switch> chosen = chosen_switch(invocation);
  if (!look.empty()) {
    const SwitchStatus status = chosen->status();
    if (!status.enabled && !status.report.error.empty())
      throw std::runtime_error(status.report.error);
    save_look(invocation.schema(), place, look);
  }
  // The lock time is saved first, so that if saving fails, the screensaver is not turned on.
  if (lock_time) chosen->set_lock_after(parse_duration(lock_time.mapped()));
  try {
    chosen->turn_on(request.idle_s, LaterLock::refused);
  } catch (const LockWouldBeLater& warning) {
    chosen->turn_on(request.idle_s, LaterLock::allowed);
    print(formatted("{}\n", warning.what()));
  }
  print(in_words(title, chosen->status()));
}

void run_disable(const Invocation& invocation, Warnings& /*warnings*/) {
  chosen_switch(invocation)->turn_off();
  print(in_words(chosen_title(invocation.request), {}));
}

void run_status(const Invocation& invocation, Warnings& /*warnings*/) {
  const Switches switches = desktop_switches(invocation.schema());
  const SwitchStatus saver = status_of(switches.saver);
  const SwitchStatus wallpaper = status_of(switches.wallpaper);
  const SwitchStatus kiosk = status_of(switches.kiosk);
  const SwitchStatus lock_screen = status_of(switches.lock_screen);
  if (!invocation.request.json) {
    return print(in_words(title_of(Place::saver), saver) +
                 in_words(lock_screen_title, lock_screen) +
                 in_words(title_of(Place::wallpaper), wallpaper) +
                 in_words(title_of(Place::kiosk), kiosk) + logged_warnings());
  }
  Facts facts;
  add_facts(facts, "", saver);
  facts.insert(facts.end(), {{"idle_s", seconds(saver.idle_s)},
                             {"lock_after_s", seconds(saver.lock_after_s)},
                             {"lock_problem", or_null(saver.lock_error)},
                             {"timeline", or_null(saver.timeline)}});
  add_facts(facts, "wallpaper/", wallpaper);
  add_facts(facts, "kiosk/", kiosk);
  add_facts(facts, "lock_screen/", lock_screen);
  add_logged_warnings(facts);
  print(to_json(facts, {"warnings"}) + "\n");
}

}  // namespace lull
