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

#include "engine/draw/color.hpp"
#include "engine/settings/setting.hpp"

namespace lull {

/// Validated values by setting name. A setting that has none here has its default.
using Settings = std::map<std::string, std::string, std::less<>>;

std::string value_of(const Setting& setting, const Settings& settings);

/// Merges two sets of values. `over` wins where both have a value.
Settings layered(Settings under, const Settings& over);

/// The settings under one heading of the file.
class Section {
 public:
  explicit Section(std::string name) : name_(std::move(name)) {}

  void add(Setting setting, std::string group, Topic topic = Topic::scene);
  bool operator==(const Section&) const = default;

  const std::string& name() const { return name_; }
  const std::vector<Setting>& rows() const { return rows_; }
  const Setting* find(std::string_view key) const;

  /// Whether the settings meet the condition. An empty condition is never met.
  bool holds(const Condition& condition, const Settings& settings) const;
  /// Returns the setting whose value makes this one's `only_if` false, or null if there is none.
  const Setting* overrider_of(const Setting& setting, const Settings& settings) const;

 private:
  std::string name_;
  std::vector<Setting> rows_;
};

// Validated text to a field.
void decode(const Setting& setting, const std::string& text, bool& field);
void decode(const Setting& setting, const std::string& text, int& field);
void decode(const Setting& setting, const std::string& text, double& field);
void decode(const Setting& setting, const std::string& text, std::string& field);
void decode(const Setting& setting, const std::string& text, std::vector<std::string>& field);
void decode(const Setting& setting, const std::string& text, Color& field);
void decode(const Setting& setting, const std::string& text, std::vector<Color>& field);
void decode(const Setting& setting, const std::string& text, Vec2& field);
void decode(const Setting& setting, const std::string& text, Size& field);

/// An enumeration lists its values in the order of the setting's choices.
template <typename Enum>
void decode(const Setting& setting, const std::string& text,
            Enum& field) requires std::is_enum_v<Enum> {
  field = static_cast<Enum>(std::ranges::find(setting.choices, text) - setting.choices.begin());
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
