#include "app/config/schema.hpp"

#include <stdexcept>

#include "app/config/general.hpp"
#include "scenes/catalog.hpp"

namespace lull {

std::span<const Section* const> sections() {
  static const auto list = [] {
    std::vector<const Section*> all{&general_settings()};
    for (const SceneType* type : catalog()) all.push_back(&type->settings);
    return all;
  }();
  return list;
}

std::span<const Setting* const> all_settings() {
  static const auto list = [] {
    std::vector<const Setting*> all;
    for (const Section* section : sections()) {
      for (const Setting& setting : section->rows()) all.push_back(&setting);
    }
    return all;
  }();
  return list;
}

std::vector<const Setting*> settings_in_use(const Settings& values) {
  const auto scenes = general_settings().read(values).scenes;
  std::vector<const Setting*> used;
  for (const Setting* setting : all_settings()) {
    if (setting->section.empty() || std::ranges::count(scenes, setting->section) > 0)
      used.push_back(setting);
  }
  return used;
}

const Section* find_section(std::string_view name) {
  const auto all = sections();
  const auto found = std::ranges::find(all, name, &Section::name);
  return found == all.end() ? nullptr : *found;
}

const Setting& setting_named(std::string_view name) {
  for (const Setting* setting : all_settings()) {
    if (setting->name() == name) return *setting;
  }
  throw std::logic_error("no setting is named " + std::string(name));
}

}  // namespace lull
