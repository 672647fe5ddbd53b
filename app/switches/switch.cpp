#include "app/switches/switch.hpp"

#include <fmt/format.h>

#include "app/base/exclusive.hpp"
#include "app/config/settings_file.hpp"
#include "app/desktop/desktop.hpp"
#include "app/os/system.hpp"
#include "app/switches/undo_record.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

using desktop::Method;

class DesktopSwitch final : public Switch {
 public:
  DesktopSwitch(std::string name, desktop::Methods methods)
      : name_(std::move(name)), methods_(std::move(methods)) {}

  SwitchStatus status() override {
    const Method& method = method_in_force(UndoRecord(record_file()));
    SwitchStatus status{method.is_chosen(), method.name(), method.idle_s(), {method.obstacle()}};
    if (status.is_working()) status.report = method.report();
    return status;
  }

  void turn_on(std::optional<double> idle_s) override {
    const auto turn = wait_for_turn();
    UndoRecord record(record_file());
    // From outside the desktop, no host can be seen to run.
    const Method& method =
        desktop::display_name().empty() ? method_in_force(record) : best_method();
    if (const std::string obstacle = method.obstacle(); !obstacle.empty() && !method.is_chosen())
      throw std::runtime_error(obstacle);
    if (const Method* earlier = named(record.method()); earlier != nullptr && earlier != &method)
      undo(record, *earlier);
    const bool was_off = record.method().empty();
    try {
      record.make(method.name(), method.changes(idle_s));
      method.take_effect();
    } catch (const std::exception&) {
      if (was_off) record.undo();
      throw;
    }
  }

  void turn_off() override {
    const auto turn = wait_for_turn();
    UndoRecord record(record_file());
    const Method* const recorded = named(record.method());
    undo(record, recorded != nullptr ? *recorded : method_in_force(record));
  }

 private:
  static void undo(UndoRecord& record, const Method& method) {
    record.undo();
    // Lull was chosen by hand, or the record is lost, so the desktop's defaults have to do.
    if (method.is_chosen()) {
      std::vector<desktop::Change> changes = method.changes(std::nullopt);
      std::ranges::reverse(changes);
      for (const desktop::Change& change : changes)
        desktop::write_entry(change.entry, std::nullopt);
    }
    method.take_effect();
  }

  fs::path record_file() const {
    const auto folder = settings_folder();
    if (!folder) throw std::runtime_error("there is no settings folder, because HOME is not set");
    return *folder / fmt::format("before-{}.json", name_);
  }

  /// Two at once would each take the other's changes for the user's own.
  std::unique_ptr<os::Lock> wait_for_turn() const {
    return exclusive_use_of(name_ + "-switch", std::chrono::minutes(1));
  }

  const Method* named(const std::string& name) const {
    const auto found = std::ranges::find(methods_, name, &Method::name);
    return found == methods_.end() ? nullptr : found->get();
  }

  /// The last if none can be used, since its obstacle is the one to tell of.
  const Method& best_method() const {
    return **std::find_if(methods_.begin(), methods_.end() - 1,
                          [](const auto& method) { return method->obstacle().empty(); });
  }

  const Method& method_in_force(const UndoRecord& record) const {
    const Method* const recorded = named(record.method());
    return recorded != nullptr && recorded->is_chosen() ? *recorded : best_method();
  }

  std::string name_;
  desktop::Methods methods_;
};

std::shared_ptr<Switch> switch_of(std::string name, desktop::Methods methods) {
  return methods.empty() ? nullptr
                         : std::make_shared<DesktopSwitch>(std::move(name), std::move(methods));
}

}  // namespace

std::string SwitchStatus::summary() const {
  if (!report.problem.empty()) return (enabled ? "On, but " : "Off: ") + report.problem + ".";
  if (!enabled) return "Off.";
  return idle_s ? fmt::format("On and working. Lull starts after {} away.", spoken_time(*idle_s))
                : "On and working.";
}

Switches desktop_switches() {
  return {switch_of("screensaver", desktop::saver_methods()),
          switch_of("wallpaper", desktop::wallpaper_methods())};
}

const Setting& idle_setting() {
  static const Setting setting{.key = "idle",
                               .label = "Start after",
                               .kind = Kind::duration,
                               .fallback = "auto",
                               .min = desktop::shortest_idle_s,
                               .max = desktop::longest_idle_s,
                               .unset = "auto",
                               .help =
                                   "How long you must be away before the saver starts; auto is the "
                                   "time that is set, or 5m."};
  return setting;
}

}  // namespace lull
