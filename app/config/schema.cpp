#include "app/config/schema.hpp"

#include <stdexcept>

#include "app/config/part.hpp"
#include "engine/core/text.hpp"

namespace lull {

Schema::Schema(Catalog catalog)
    : catalog_(std::move(catalog)), general_(general_settings(catalog_)), sections_{&general_} {
  for (const SceneType& type : catalog_.types()) sections_.push_back(&type.settings);
  for (const Section* section : sections_) {
    for (const Setting& setting : section->rows()) settings_.push_back(&setting);
  }
}

const Section* Schema::find_section(std::string_view name) const {
  const auto found = std::ranges::find(sections_, name, &Section::name);
  return found == sections_.end() ? nullptr : *found;
}

std::vector<const Setting*> Schema::settings_in_use(std::span<const std::string> scenes) const {
  std::vector<const Setting*> used;
  for (const Setting* setting : settings_) {
    if (setting->section.empty() || std::ranges::count(scenes, setting->scene()) > 0)
      used.push_back(setting);
  }
  return used;
}

const Setting* Schema::find(std::string_view name) const {
  const auto found = std::ranges::find(settings_, name, &Setting::name);
  return found == settings_.end() ? entry_settings().find(name) : *found;
}

const Setting& Schema::named(std::string_view name) const {
  if (const Setting* setting = find(name)) return *setting;
  throw std::logic_error("no setting is named " + std::string(name));
}

std::string Schema::spelled_for_flag(const Setting& setting, const std::string& value) const {
  if (setting.name() != scene_key) return value;
  std::vector<std::string> scenes;
  for (const std::string_view name : split(value, ',')) {
    const SceneType& type = catalog_.named(name);
    scenes.push_back(type.folder.empty() ? type.name() : type.folder);
  }
  return join(scenes, ",");
}

}  // namespace lull
