// Turns Lull on and off as the screensaver, wallpaper or kiosk, and on the lock screen. A "method"
// is a way to make the desktop start Lull. A "host" is a method in which a screensaver program,
// such as XScreenSaver, runs Lull.
#include "app/switches/switch.hpp"

#include "app/base/exclusive.hpp"
#include "app/config/saving.hpp"
#include "app/config/settings_file.hpp"
#include "app/desktop/desktop.hpp"
#include "app/desktop/session.hpp"
#include "app/os/system.hpp"
#include "app/switches/host_lock.hpp"
#include "app/switches/undo_record.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

using desktop::Host;
using desktop::HostTimes;
using desktop::Method;

constexpr const char* saver_switch_name = "screensaver";

/// Returns the method as a host if that host carries out the `lock-after` setting, or else null.
const Host* host_with_lock_delay(const Method& method) {
  const auto* host = dynamic_cast<const Host*>(&method);
  return host != nullptr && host->has_lock_delay() ? host : nullptr;
}

fs::path record_named(std::string_view name) {
  const auto folder = settings_folder();
  if (!folder) throw std::runtime_error("there is no settings folder, because HOME is not set");
  return *folder / formatted("before-{}.json", name);
}

/// The wallpaper and the lock screen share a plug-in, so its changes have a record of their own.
UndoRecord record_of_plug_in(const Method& method) {
  return UndoRecord(record_named(method.name() + "-plug-in"));
}

void add_plug_in(const Method& method) {
  if (const std::vector<desktop::Change> changes = method.plug_in_changes(); !changes.empty())
    record_of_plug_in(method).make(method.name(), changes);
}

void remove_plug_in_if_unused(const Method& method) {
  UndoRecord record = record_of_plug_in(method);
  const auto uses_it = [&](const auto& other) {
    return other->name() == method.name() && other->is_chosen();
  };
  if (!record.method().empty() && std::ranges::none_of(desktop::wallpaper_methods(), uses_it) &&
      std::ranges::none_of(desktop::lock_screen_methods(), uses_it))
    record.undo();
}

/// Fills in the parts of the screensaver's status that are about times and locks.
void add_times(SwitchStatus& status, const Method& method) {
  desktop::IdleSteps steps = method.idle_steps();
  const auto* const host = dynamic_cast<const Host*>(&method);
  const HostTimes times =
      host != nullptr ? host->times(desktop::read_entry)
                      : HostTimes{method.idle_s().value_or(desktop::automatic_idle_s(steps))};
  status.idle_s = times.idle_s;
  if (status.is_working()) status.report.error = desktop::earlier_step_message(steps, times.idle_s);
  const std::string obstacle_to_locking = desktop::open_session()->obstacle_to_locking();
  if (status.lock_after_s) {
    std::string obstacle;
    if (host_with_lock_delay(method) == nullptr) {
      obstacle = obstacle_to_locking;
    } else if (status.enabled &&
               (!times.lock_delay_s || times.lock_delay_s > status.lock_after_s)) {
      obstacle = host->title() + " does not have that time yet. Turn the screensaver on again";
    }
    if (!obstacle.empty()) status.lock_error = desktop::no_password_because(obstacle) + ".";
  }
  // A lock screen that asks for no password must not be called a lock.
  if (!obstacle_to_locking.empty()) {
    for (desktop::IdleStep& step : steps) {
      if (step.action == desktop::IdleStep::Action::locks)
        step.action = desktop::IdleStep::Action::blanks;
    }
  }
  if (host != nullptr)
    steps.push_back({host->title(), desktop::IdleStep::Action::locks, times.lock_s().value_or(0)});
  status.timeline = desktop::timeline(
      steps, times.idle_s, status.lock_error.empty() ? status.lock_after_s : std::nullopt);
  const std::vector<std::string> command = method.settings_command();
  status.has_settings = !command.empty() && desktop::has_program(command[0]);
}

class DesktopSwitch final : public Switch {
 public:
  DesktopSwitch(const Schema& schema, std::string name, desktop::Methods methods)
      : schema_(&schema), name_(std::move(name)), methods_(std::move(methods)) {}

  SwitchStatus status() override {
    const Method& method = method_in_force(UndoRecord(record_file()));
    SwitchStatus status{
        .enabled = method.is_chosen(), .method = method.name(), .report = {method.obstacle()}};
    if (status.enabled) status.program = method.program();
    if (status.is_working() && status.has_lost_its_program()) {
      status.report.error =
          formatted("it would start {}, which has gone. Turn it off and on", shown(status.program));
    }
    if (status.is_working()) status.report = method.report();
    if (name_ != saver_switch_name) return status;
    status.lock_after_s = saved_lock_after_s();
    add_times(status, method);
    return status;
  }

  void turn_on(std::optional<double> idle_s, LaterLock later_lock) override {
    if (const fs::path own = os::own_file(); shown(own) != to_text(own)) {
      throw std::runtime_error(
          formatted("the desktop can't start {}, since that path has a line break or is not UTF-8; "
                    "rename its folder",
                    shown(own)));
    }
    const auto lock = lock_switch();
    UndoRecord record(record_file());
    // Without a display, running hosts can't be detected, so the recorded method is kept.
    const Method& method =
        desktop::display_name().empty() ? method_in_force(record) : best_method();
    if (const std::string obstacle = method.obstacle(); !obstacle.empty() && !method.is_chosen())
      throw std::runtime_error(obstacle);
    const auto* host = dynamic_cast<const Host*>(&method);
    const std::vector<desktop::Change> changes =
        host == nullptr ? method.changes(idle_s) : host_changes(*host, record, idle_s, later_lock);
    if (const Method* earlier = named(record.method()); earlier != nullptr && earlier != &method)
      undo(record, *earlier);
    const bool was_off = record.method().empty();
    const fs::path old_program = method.is_chosen() ? method.program() : fs::path();
    try {
      add_plug_in(method);
      record.make(method.name(), changes);
      // Another copy that kept running would fail as soon as its folder was deleted.
      if (!old_program.empty() && old_program != method.program()) method.stop();
      method.take_effect();
    } catch (const std::exception&) {
      if (was_off) record.undo();
      remove_plug_in_if_unused(method);
      throw;
    }
  }

  void turn_off() override {
    const auto lock = lock_switch();
    UndoRecord record(record_file());
    const Method* const recorded = named(record.method());
    undo(record, recorded != nullptr ? *recorded : method_in_force(record));
  }

  void set_lock_after(std::optional<double> seconds) override {
    const Setting& setting = schema_->general().row(&General::lock_after_s);
    const Method& method = method_in_force(UndoRecord(record_file()));
    save_settings(*schema_, usual_settings_file().value(),
                  {{setting.name(), seconds ? format_duration(*seconds) : setting.unset}});
    if (host_with_lock_delay(method) != nullptr && method.is_chosen())
      turn_on(std::nullopt, LaterLock::refused);
  }

  void open_settings() override {
    desktop::start_program(method_in_force(UndoRecord(record_file())).settings_command());
  }

 private:
  std::optional<double> saved_lock_after_s() const {
    const fs::path file = usual_settings_file().value();
    if (!fs::exists(file)) return std::nullopt;
    return schema_->general().read(read_settings(*schema_, file).settings).lock_after_s;
  }

  std::vector<desktop::Change> host_changes(const Host& host, const UndoRecord& record,
                                            std::optional<double> idle_s, LaterLock later) const {
    const HostTimes now = host.times(desktop::read_entry);
    const HostTimes own = host.times(std::bind_front(&UndoRecord::users_value, &record));
    // Keep the host's idle time, unless the screen would go dark before Lull starts.
    if (const desktop::IdleSteps steps = host.idle_steps();
        !idle_s && !host.is_chosen() && !desktop::earlier_step_message(steps, now.idle_s).empty())
      idle_s = desktop::automatic_idle_s(steps);

    const HostTimes wanted = times_for(own, idle_s ? host.possible_idle_s(*idle_s) : now.idle_s,
                                       host.has_lock_delay() ? saved_lock_after_s() : std::nullopt);
    if (const std::string warning = later_lock_message(host.title(), own, now, wanted);
        !warning.empty() && later == LaterLock::refused)
      throw LockWouldBeLater(warning);

    std::vector<desktop::Change> changes = host.changes(idle_s);
    if (wanted.lock_delay_s != now.lock_delay_s)
      std::ranges::copy(host.lock_changes(wanted.lock_delay_s), std::back_inserter(changes));
    return changes;
  }

  static void undo(UndoRecord& record, const Method& method) {
    record.undo();
    // If Lull was chosen by hand, or the record is lost, restore the desktop's defaults.
    if (method.is_chosen()) {
      std::vector<desktop::Change> changes = method.changes(std::nullopt);
      std::ranges::reverse(changes);
      for (const auto& [entry, value] : changes) {
        const std::string now = desktop::read_entry(entry).value_or(value);
        desktop::write_entry(entry, desktop::without_lull(entry, std::nullopt, now));
      }
    }
    method.take_effect();
    remove_plug_in_if_unused(method);
  }

  fs::path record_file() const { return record_named(name_); }

  /// Shuts out other Lull processes, which would record this one's changes as the user's settings.
  /// All switches have one lock, since two of them may share a plug-in.
  static std::unique_ptr<os::Lock> lock_switch() {
    return exclusive_use_of("switches", std::chrono::minutes(1));
  }

  const Method* named(const std::string& name) const {
    const auto found = std::ranges::find(methods_, name, &Method::name);
    return found == methods_.end() ? nullptr : found->get();
  }

  /// Returns the first method that can be used, or else the last, whose obstacle is then reported.
  const Method& best_method() const {
    return **std::find_if(methods_.begin(), methods_.end() - 1,
                          [](const auto& method) { return method->obstacle().empty(); });
  }

  const Method& method_in_force(const UndoRecord& record) const {
    const Method* const recorded = named(record.method());
    return recorded != nullptr && recorded->is_chosen() ? *recorded : best_method();
  }

  const Schema* schema_;
  std::string name_;
  desktop::Methods methods_;
};

std::shared_ptr<Switch> switch_of(const Schema& schema, std::string name,
                                  desktop::Methods methods) {
  return methods.empty()
             ? nullptr
             : std::make_shared<DesktopSwitch>(schema, std::move(name), std::move(methods));
}

}  // namespace

bool SwitchStatus::has_lost_its_program() const {
  std::error_code unknown;
  return program.is_absolute() && !fs::exists(program, unknown);
}

std::string SwitchStatus::summary() const {
  if (!report.error.empty()) return (enabled ? "On, but " : "Off: ") + report.error + ".";
  if (!enabled) return "Off.";
  return idle_s ? formatted("On and working. Lull starts after {} away.", spoken_time(*idle_s))
                : "On and working.";
}

Switches desktop_switches(const Schema& schema) {
  return {switch_of(schema, saver_switch_name, desktop::saver_methods()),
          switch_of(schema, "wallpaper", desktop::wallpaper_methods()),
          switch_of(schema, "kiosk", desktop::kiosk_methods()),
          switch_of(schema, "lock-screen", desktop::lock_screen_methods())};
}

std::shared_ptr<Switch> launcher_switch(const Schema& schema) {
  return switch_of(schema, "launcher", desktop::launcher_methods());
}

const Setting& idle_setting() {
  static const Setting setting{.key = "idle",
                               .label = "Start after",
                               .kind = Kind::duration,
                               .default_value = "auto",
                               .min = desktop::shortest_idle_s,
                               .max = desktop::longest_idle_s,
                               .unset = "auto",
                               .help =
                                   "How long you must be away before the saver starts; auto is the "
                                   "time that is set, or else 5m or three fifths of the time "
                                   "until your desktop blanks or locks, whichever is sooner."};
  return setting;
}

}  // namespace lull
