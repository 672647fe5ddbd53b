#include "app/cli/sources.hpp"

#include "app/config/presets.hpp"
#include "engine/core/bad_input.hpp"

namespace lull {
namespace {

Source read_default(const Schema& schema, const fs::path& file, Warnings& warnings) {
  std::error_code unknown;
  if (!fs::exists(file, unknown)) return {};
  Source source = read_settings(schema, file);
  for (const std::string& problem : source.problems) warnings.add(problem);
  // So that its files are read only if a scene asks, with a warning at worst.
  source.places.clear();
  return source;
}

Source read_preset(const Schema& schema, const std::string& name) {
  try {
    return name.empty() ? Source() : load_preset(schema, name);
  } catch (const BadInput& refusal) {
    throw BadInput("--preset: {}", refusal.what());
  }
}

}  // namespace

Sources::Sources(const Invocation& invocation, Warnings& warnings)
    : schema_(&invocation.schema),
      assets_(warnings),
      has_read_file_(!invocation.request.no_config) {
  const Request& request = invocation.request;
  Source file;
  if (!request.config.empty()) {
    file_ = resolve(request.config);
    file = without_problems(read_settings(*schema_, *file_));
  } else if (const auto folder = settings_folder()) {
    file_ = *folder / "lull.toml";
    if (!request.no_config) file = read_default(*schema_, *file_, warnings);
  }
  Source preset = read_preset(*schema_, request.preset);
  for (const std::string& remark : file.remarks) warnings.add(remark);
  saved_ = file.settings;
  given_ = layered(preset.settings, invocation.flags.settings);

  auto places = invocation.flags.places;
  places.merge(preset.places);
  places.merge(file.places);
  const Settings settings = layered(saved_, given_);
  for (const auto& [name, value] : settings) {
    std::error_code unknown;
    const Setting& setting = schema_->named(name);
    // A kiosk has nobody to tell, so it carries on when its file has gone missing.
    if (!setting.is_file() || !places.contains(name) ||
        (request.kiosk && !fs::exists(to_path(value), unknown)))
      continue;
    try {
      assets_.admit(setting, value);
    } catch (const BadInput& refusal) {
      throw BadInput("{}: {}", places[name], refusal.what());
    }
  }
  const Setting& seed = schema_->general().row(&General::seed);
  if (value_of(seed, settings).empty()) picked_seed_ = given_[seed.name()] = pick_seed();
}

Settings Sources::settings_for(RunKind kind) const {
  Settings saved = saved_;
  std::erase_if(saved,
                [&](const auto& entry) { return kind < schema_->named(entry.first).saved_for; });
  return layered(saved, given_);
}

RunSettings Sources::offline_settings() const {
  const Settings settings = settings_for(RunKind::offline);
  const General general = schema_->general().read(settings);
  return {general,
          {.view = view_of(general.size.value_or(Size{1920, 1080}), general.scale.value_or(1)),
           .settings = settings,
           .reduced_motion = general.reduced_motion == Preference::on,
           .launch_time_s = launch_time_s_}};
}

void Sources::announce_seed() const {
  if (picked_seed_) std::fputs(("Seed: " + *picked_seed_ + "\n").c_str(), stderr);
}

}  // namespace lull
