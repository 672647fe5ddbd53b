#include "app/cli/startup.hpp"

#include "app/base/print.hpp"
#include "engine/core/bad_input.hpp"

namespace lull {
namespace {

LoadRequest load_request(const Invocation& invocation) {
  const Request& request = invocation.request;
  const auto file = request.config.empty() ? usual_settings_file() : resolve(request.config);
  return {file,           !request.no_config, !request.config.empty(),
          request.preset, invocation.flags,   pick_seed()};
}

}  // namespace

Startup::Startup(const Invocation& invocation, Warnings& warnings, Files files)
    : schema_(&invocation.schema()),
      is_kiosk_(invocation.request.kiosk),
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
      throw BadInput("{}: {}", file.place, error.what());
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
