#include "engine/settings/settings.hpp"

#include "engine/core/text.hpp"
#include "engine/settings/color_text.hpp"

namespace lull {

std::string value_of(const Setting& setting, const Settings& settings) {
  const auto found = settings.find(setting.name());
  return found == settings.end() ? setting.fallback : found->second;
}

Settings layered(Settings under, const Settings& over) {
  for (const auto& [name, value] : over) under[name] = value;
  return under;
}

const Setting* Section::find(std::string_view key) const {
  const auto found = std::ranges::find(rows_, key, &Setting::key);
  return found == rows_.end() ? nullptr : &*found;
}

bool Section::holds(const Condition& condition, const Settings& settings) const {
  const Setting* tested = find(condition.key);
  return tested != nullptr && value_of(*tested, settings) == condition.value;
}

const Setting* Section::overrider_of(const Setting& setting, const Settings& settings) const {
  return holds(setting.only_if, settings) ? nullptr : find(setting.only_if.key);
}

void Section::add(Setting setting, std::string group, Topic topic) {
  setting.topic = topic;
  setting.section = name_;
  setting.group = std::move(group);
  rows_.push_back(std::move(setting));
}

void decode(const Setting& /*setting*/, const std::string& text, bool& field) {
  field = text == "true";
}

void decode(const Setting& /*setting*/, const std::string& text, int& field) {
  field = round_to_int(parse_number(text).value());
}

void decode(const Setting& setting, const std::string& text, double& field) {
  field = (setting.kind == Kind::duration ? parse_duration(text) : parse_number(text)).value();
}

void decode(const Setting& /*setting*/, const std::string& text, std::string& field) {
  field = text;
}

void decode(const Setting& /*setting*/, const std::string& text, std::vector<std::string>& field) {
  field = items_of(text);
}

void decode(const Setting& /*setting*/, const std::string& text, Color& field) {
  field = parse_color(text).value();
}

void decode(const Setting& /*setting*/, const std::string& text, std::vector<Color>& field) {
  for (const std::string_view item : split(text, ',')) field.push_back(parse_color(item).value());
}

void decode(const Setting& /*setting*/, const std::string& text, Vec2& field) {
  field = parse_pair(text, ',').value();
}

void decode(const Setting& /*setting*/, const std::string& text, Size& field) {
  field = round_to_size(parse_pair(text, 'x').value());
}

}  // namespace lull
