#include "app/cli/startup.hpp"

#include "app/base/clock.hpp"
#include "app/base/print.hpp"
#include "app/cli/commands.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

LoadRequest load_request(const Invocation& invocation) {
  const Request& request = invocation.request;
  const auto file = request.config.empty() ? usual_settings_file() : resolve(request.config);
  const bool is_live = invocation.command->name.empty();
  const std::optional<Place> place = is_live ? live_place_of(request) : request.place;
  return {.file = file,
          .reads_file = !request.no_config,
          .names_file = !request.config.empty(),
          .preset = request.preset,
          .flags = invocation.flags,
          .spare_seed = pick_seed(),
          .where = {place, request.monitor},
          .loads_all_places = is_live && !place};
}

}  // namespace

Startup::Startup(const Invocation& invocation, Warnings& warnings, Files files)
    : schema_(&invocation.schema()),
      is_kiosk_(invocation.command->name.empty() && invocation.request.kiosk),
      is_unattended_(invocation.command->name.empty() && live_place_of(invocation.request)),
      assets_(warnings),
      request_(load_request(invocation)),
      loaded_(load_configuration(*schema_, request_)) {
  const auto is_needed = [&](const std::string& script) {
    return loaded_.scenes.contains(script) || loaded_.scripts_to_check.contains(script);
  };
  while (invocation.library.read(is_needed)) {
    schema_ = &invocation.schema();
    loaded_ = load_configuration(*schema_, request_);
  }
  const std::string& monitor = request_.where.monitor;
  if (!monitor.empty() && loaded_.configuration.look_alike(monitor, ""))
    warnings.add(formatted("the monitor {} has no look of its own here", in_quotes(monitor)));
  for (const std::string& error : loaded_.errors) warnings.add(error);
  for (const std::string& warning : loaded_.warnings) warnings.add(warning);
  if (files == Files::now) load_files();
}

void Startup::load_files() {
  for (const NamedFile& file : loaded_.files) {
    // Nobody attends a kiosk, so it starts even if its pictures have gone missing.
    if (!file.is_required || (is_kiosk_ && file.stamp == 0)) continue;
    try {
      assets_.load(*file.setting, file.path);
    } catch (const BadInput& error) {
      const auto* picture = dynamic_cast<const BadPicture*>(&error);
      if (is_unattended_ && picture != nullptr && picture->is_no_fault_of_the_user()) continue;
      throw BadInput("{}: {}", file.origin, error.what());
    }
  }
  if (!is_unattended_) check_folders_of_photos();
}

/// A folder in a flag that is not there is likely mistyped. One that is slow to answer is let pass.
void Startup::check_folders_of_photos() {
  for (const auto& [name, value] : request_.flags.settings) {
    const Setting& setting = schema_->named(name);
    if (setting.kind != Kind::pictures) continue;
    auto check = pool_.run([paths = items_of(value)] { check_that_paths_exist(paths); });
    try {
      if (wait_until([&] { return check.is_done(); }, std::chrono::milliseconds(300),
                     std::chrono::milliseconds(1)))
        check.take();
    } catch (const BadInput& error) {
      throw BadInput("{}: {}", setting.flag(), error.what());
    }
  }
}

General Startup::general() const {
  return schema_->general().read(loaded_.configuration.settings());
}

OfflineSetup Startup::offline_setup() {
  const Configuration all = for_run(RunKind::offline, *schema_, loaded_.configuration);
  const General general = schema_->general().read(all.settings());
  return {*schema_,
          all,
          {.view = view_of(general.size.value_or(Size{1920, 1080}), general.scale.value_or(1)),
           .reduced_motion = general.reduced_motion == Preference::on,
           .launch_time_s = std::time(nullptr)},
          assets_.tools(pool_)};
}

void Startup::announce_seed() const {
  const Setting& seed = schema_->general().row(&General::seed);
  if (value_of(seed, loaded_.configuration.given) == request_.spare_seed)
    print_error_line("Seed: " + request_.spare_seed);
}

}  // namespace lull
