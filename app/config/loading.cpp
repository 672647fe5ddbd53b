#include "app/config/loading.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

class Loader {
 public:
  Loader(const Schema& schema, const LoadRequest& request) : schema_(schema), request_(request) {}

  Loaded load() {
    SettingsSource file = read_file();
    const SettingsSource preset = read_preset();
    add_preset(preset);
    if (!request_.preset.empty() && preset.settings.empty())
      loaded_.empty_sources.insert("the preset " + in_quotes(request_.preset));
    Configuration& all = loaded_.configuration;
    all.given = merged({preset.settings, request_.flags.settings});
    all.saved = file.settings;
    all.where = request_.where;
    supply_seed(schema_, all, request_.spare_seed);
    add_playlist(all.given, schema_.named(playlist_key).flag(), true);
    add_playlist(all.saved, file.origins[playlist_key], request_.names_file);
    for (const Part& part : file.parts) {
      // Any monitor may be plugged in later, so only the place counts.
      const Where where{all.where.place,
                        part.scope().monitors.empty() ? "" : part.scope().monitors[0]};
      if (!request_.loads_all_places && !part.scope().holds(where)) continue;
      const std::string start = part.section() + ".";
      add_playlist(part.values(), file.origins[start + playlist_key], request_.names_file);
      add_scenes(part.values());
      const bool needs_scene = part.kind() != PartKind::hours && all.has_lost_playlist(part);
      all.parts.emplace_back(part.section(),
                             needs_scene ? with_safe_scene(schema_, part.values()) : part.values());
      add_files(part.values(), file, start, all.given, request_.names_file);
    }
    add_scenes(merged({all.saved, all.given}));

    add_files(file, all.given, request_.names_file);
    add_files(preset, request_.flags.settings, true);
    add_files(request_.flags, {}, true);
    return loaded_;
  }

 private:
  SettingsSource read_file() {
    std::error_code unknown;
    if (!request_.file || !request_.reads_file) return {};
    if (fs::file_size(*request_.file, unknown) == 0 || unknown)
      loaded_.empty_sources.insert(shown(*request_.file));
    if (!request_.names_file && !fs::exists(*request_.file, unknown)) return {};
    SettingsSource source = read_settings(schema_, *request_.file);
    loaded_.errors = source.errors;
    if (request_.names_file) loaded_.scripts_to_check = source.unread_scripts;
    add_warnings(source);
    return request_.names_file ? without_errors(source) : source;
  }

  SettingsSource read_preset() const {
    try {
      if (request_.preset.empty()) return {};
      // A path in --preset is relative to the working folder. A name that is not found otherwise
      // is also looked up among the presets beside the --config file.
      const bool is_name =
          !to_path(request_.preset).has_parent_path() && !find_preset(request_.preset);
      return load_preset(schema_, request_.preset,
                         is_name && request_.names_file ? request_.base() : fs::path(),
                         request_.link_checks.get());
    } catch (const BadInput& error) {
      throw BadInput("--preset: {}", error.what());
    }
  }

  /// Loads the presets of the settings' playlist.
  void add_playlist(const Settings& settings, const std::string& origin, bool is_required) {
    Configuration& all = loaded_.configuration;
    for (const std::string& entry : named_in(settings).playlist) {
      if (all.presets.contains(entry)) continue;
      try {
        const SettingsSource preset =
            load_playlist_entry(schema_, entry, request_.base(), request_.link_checks.get());
        add_preset(preset);
        all.presets[entry] = preset.settings;
        if (preset.settings.empty()) loaded_.empty_sources.insert("the preset " + in_quotes(entry));
        add_files(preset, all.given, is_required);
      } catch (const BadInput& error) {
        if (is_required) throw BadInput("{}: {}", origin, error.what());
        loaded_.errors.push_back(formatted("{}: {}", origin, error.what()));
      }
    }
  }

  void add_scenes(const Settings& settings) {
    for (const std::string& scene : named_in(settings).scenes) loaded_.scenes.insert(scene);
  }

  /// Notes the preset's warnings, the scenes it names, and any unread script it has settings for.
  void add_preset(const SettingsSource& preset) {
    add_warnings(preset);
    add_scenes(preset.settings);
    loaded_.scenes.insert(preset.unread_scripts.begin(), preset.unread_scripts.end());
  }

  void add_warnings(const SettingsSource& source) {
    loaded_.warnings.insert(loaded_.warnings.end(), source.warnings.begin(), source.warnings.end());
  }

  void add_files(const SettingsSource& source, const Settings& overridden, bool is_required) {
    add_files(source.settings, source, "", overridden, is_required);
  }

  /// `start` is what comes before each setting's name in the source's origins.
  void add_files(const Settings& settings, const SettingsSource& source, const std::string& start,
                 const Settings& overridden, bool is_required) {
    for (const auto& [name, value] : settings) {
      const Setting& setting = schema_.named(name);
      // The photos' folders are left to the background, since they may be on a share that hangs.
      if (!setting.is_file() || setting.kind == Kind::pictures || value.empty() ||
          overridden.contains(name))
        continue;
      std::error_code unknown;
      loaded_.files.push_back({&setting, value, source.origins.at(start + name), is_required,
                               stamp_of(to_path(value)),
                               setting.takes_folder && fs::is_directory(to_path(value), unknown)});
    }
  }

  const Schema& schema_;
  const LoadRequest& request_;
  Loaded loaded_;
};

}  // namespace

Loaded load_configuration(const Schema& schema, const LoadRequest& request) {
  return Loader(schema, request).load();
}

SettingsSource load_playlist_entry(const Schema& schema, const std::string& entry,
                                   const fs::path& base, LinkChecks* checks) {
  const bool is_built_in = !find_preset(entry, base);
  if (is_built_in && schema.catalog().find(lower_case(entry)) != nullptr)
    return {with_scene(lower_case(entry)), {}, {}};
  SettingsSource preset = load_preset(schema, entry, base, checks);
  const Settings look = whole_look(schema, preset.settings);
  // A built-in preset lists only what differs from the defaults, so fill in the defaults too.
  if (is_built_in) preset.settings = look;
  if (!look.empty()) preset.settings.merge(with_scene(named_in(look).scenes.front()));
  return preset;
}

}  // namespace lull
