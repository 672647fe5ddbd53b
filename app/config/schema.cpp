#include "app/config/schema.hpp"

#include <stdexcept>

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
    if (setting->section.empty() || std::ranges::count(scenes, setting->section) > 0)
      used.push_back(setting);
  }
  return used;
}

const Setting& Schema::named(std::string_view name) const {
  for (const Setting* setting : settings_) {
    if (setting->name() == name) return *setting;
  }
  throw std::logic_error("no setting is named " + std::string(name));
}

}  // namespace lull
