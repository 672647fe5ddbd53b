// The values of settings, and the table that decodes them into a plain struct for the code that
// reads them.
#pragma once

#include <algorithm>
#include <any>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/draw/color.hpp"
#include "engine/settings/calendar_text.hpp"
#include "engine/settings/color_text.hpp"
#include "engine/settings/setting.hpp"

namespace lull {

/// Validated values by setting name. A setting that has none here has its default.
using Settings = std::map<std::string, std::string, std::less<>>;

inline std::string value_of(const Setting& setting, const Settings& settings) {
  const auto found = settings.find(setting.name());
  return found == settings.end() ? setting.default_value : found->second;
}

/// Merges two sets of values. `over` wins where both have a value.
inline Settings layered(Settings under, const Settings& over) {
  for (const auto& [name, value] : over) under[name] = value;
  return under;
}

/// The settings under one heading of the settings file.
class Section {
 public:
  explicit Section(std::string name) : name_(std::move(name)) {}

  void add(Setting setting, std::string group, Topic topic = Topic::scene) {
    setting.topic = topic;
    setting.section = name_;
    setting.group = std::move(group);
    rows_.push_back(std::move(setting));
  }

  bool operator==(const Section&) const = default;

  const std::string& name() const { return name_; }
  const std::vector<Setting>& rows() const { return rows_; }

  const Setting* find(std::string_view key) const {
    const auto found = std::ranges::find(rows_, key, &Setting::key);
    return found == rows_.end() ? nullptr : &*found;
  }

  /// Whether the settings meet the condition. An empty condition is never met.
  bool holds(const Condition& condition, const Settings& settings) const {
    const Setting* tested = find(condition.key);
    return tested != nullptr && value_of(*tested, settings) == condition.value;
  }

  /// If `setting.only_if` is not met, returns the setting that it tests. Otherwise returns null.
  const Setting* overrider_of(const Setting& setting, const Settings& settings) const {
    return holds(setting.only_if, settings) ? nullptr : find(setting.only_if.key);
  }

 private:
  std::string name_;
  std::vector<Setting> rows_;
};

/// Converts a validated value to the type of the field. An enumeration must list its values in the
/// order of the setting's choices.
template <typename T>
void decode(const Setting& setting, const std::string& text, T& field) {
  if constexpr (std::is_same_v<T, bool>) {
    field = text == "true";
  } else if constexpr (std::is_same_v<T, int>) {
    field = setting.kind == Kind::time_of_day ? parse_time_of_day(text).value()
                                              : round_to_int(parse_number(text).value());
  } else if constexpr (std::is_same_v<T, Weekdays>) {
    field = parse_weekdays(text).value();
  } else if constexpr (std::is_same_v<T, Deadline>) {
    field = parse_deadline(text).value();
  } else if constexpr (std::is_same_v<T, double>) {
    field = (setting.kind == Kind::duration ? parse_duration(text) : parse_number(text)).value();
  } else if constexpr (std::is_same_v<T, std::vector<std::string>>) {
    field = items_of(text);
  } else if constexpr (std::is_same_v<T, Color>) {
    field = parse_color(text).value();
  } else if constexpr (std::is_same_v<T, std::vector<Color>>) {
    for (const std::string_view item : split(text, ',')) field.push_back(parse_color(item).value());
  } else if constexpr (std::is_same_v<T, Vec2>) {
    field = parse_pair(text, ',').value();
  } else if constexpr (std::is_same_v<T, Size>) {
    field = round_to_size(parse_pair(text, 'x').value());
  } else if constexpr (std::is_enum_v<T>) {
    field = static_cast<T>(std::ranges::find(setting.choices, text) - setting.choices.begin());
  } else {
    static_assert(std::is_same_v<T, std::string>, "no setting decodes to this type");
    field = text;
  }
}

template <typename T>
void decode(const Setting& setting, const std::string& text, std::optional<T>& field) {
  field.reset();
  if (text != setting.unset) decode(setting, text, field.emplace());
}

/// A section whose rows each name the field of `Options` that they fill.
template <typename Options>
class Table : public Section {
  struct Field {
    std::function<void(const Setting&, const std::string&, Options&)> read;
    std::any member;
  };

 public:
  struct Row {
    /// Makes a row that fills no field, for a setting that is read by its name.
    Row(Setting declaration) : setting(std::move(declaration)) {}
    template <typename Type>
    Row(Type Options::*member, Setting declaration)
        : setting(std::move(declaration)),
          field{[member](const Setting& row, const std::string& text, Options& options) {
                  decode(row, text, options.*member);
                },
                member} {}

    Setting setting;
    Field field;
  };

  struct Group {
    Group(std::string heading, std::vector<Row> all)
        : Group(Topic::scene, std::move(heading), std::move(all)) {}
    Group(Topic about, std::string heading, std::vector<Row> all)
        : topic(about), title(std::move(heading)), rows(std::move(all)) {}

    Topic topic;
    std::string title;
    std::vector<Row> rows;
  };

  Table(std::string name, std::initializer_list<Group> groups) : Section(std::move(name)) {
    for (const Group& group : groups) {
      for (const Row& row : group.rows) {
        add(row.setting, group.title, group.topic);
        fields_.push_back(row.field);
      }
    }
  }

  Options read(const Settings& settings) const {
    Options options{};
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      if (fields_[i].read) fields_[i].read(rows()[i], value_of(rows()[i], settings), options);
    }
    return options;
  }

  /// Returns the setting that fills this member. There must be one.
  template <typename Type>
  const Setting& row(Type Options::*member) const {
    const auto found = std::ranges::find_if(fields_, [&](const Field& field) {
      const auto* candidate = std::any_cast<Type Options::*>(&field.member);
      return candidate != nullptr && *candidate == member;
    });
    return rows().at(found - fields_.begin());
  }

 private:
  std::vector<Field> fields_;
};

}  // namespace lull
