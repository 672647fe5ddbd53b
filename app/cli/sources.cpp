#include "app/cli/sources.hpp"

#include "app/composition/composition.hpp"
#include "app/config/presets.hpp"
#include "app/config/schema.hpp"
#include "engine/core/bad_input.hpp"

namespace lull {
namespace {

Source read_default(const fs::path& file, Warnings& warnings) {
  std::error_code unknown;
  if (!fs::exists(file, unknown)) return {};
  Source source = read_settings(file);
  for (const std::string& problem : source.problems) warnings.add(problem);
  source.places
      .clear();  // so that its files are read only if a scene asks, with a warning at worst
  return source;
}

Source read_preset(const std::string& name) {
  try {
    return name.empty() ? Source() : load_preset(name);
  } catch (const BadInput& refusal) {
    throw BadInput("--preset: {}", refusal.what());
  }
}

}  // namespace

Sources::Sources(const Invocation& invocation, Warnings& warnings)
    : warnings_(&warnings), assets_(warnings) {
  const Request& request = invocation.request;
  Source file;
  if (!request.config.empty()) {
    file_ = resolve(request.config);
    file = without_problems(read_settings(*file_));
  } else if (const auto folder = settings_folder()) {
    file_ = *folder / "lull.toml";
    if (!request.no_config) file = read_default(*file_, warnings);
  }
  Source preset = read_preset(request.preset);
  saved_ = file.settings;
  given_ = layered(preset.settings, invocation.flags.settings);

  auto places = invocation.flags.places;
  places.merge(preset.places);
  places.merge(file.places);
  for (const auto& [name, value] : settings()) {
    std::error_code unknown;
    const Setting& setting = setting_named(name);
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
  picked_seed_ = settings()["seed"].empty();
  if (picked_seed_) given_["seed"] = pick_seed();
}

SceneContext Sources::offline_context() const {
  const General general = general_settings().read(settings());
  Settings saved = saved_;
  saved.erase("dim-after");  // it is saved to spare a display, and a file has none
  return {view_of(general.size.value_or(Size{1920, 1080}), general.scale.value_or(1)),
          layered(saved, given_), general.reduced_motion == Preference::on};
}

void Sources::announce_seed() const {
  if (picked_seed_) std::fputs(("Seed: " + given_.at("seed") + "\n").c_str(), stderr);
}

}  // namespace lull
