// The values of settings, and the table that turns them into a plain struct for the code that
// reads them.
#pragma once

#include <algorithm>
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

/// `over` wins where both have a value.
Settings layered(Settings under, const Settings& over);

/// The settings under one heading of the file.
class Section {
 public:
  std::string_view name() const { return name_; }
  const std::vector<Setting>& rows() const { return rows_; }
  const Setting* find(std::string_view key) const;

  /// The other setting that leaves this one without effect, if there is one.
  const Setting* obstacle_to(const Setting& setting, const Settings& settings) const;

 protected:
  explicit Section(std::string_view name) : name_(name) {}
  void add(Setting setting, std::string_view group);

 private:
  std::string_view name_;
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
  using Reader = std::function<void(const Setting&, const std::string&, Options&)>;

 public:
  struct Row {
    template <typename Field>
    Row(Field Options::*field, Setting declaration)
        : setting(std::move(declaration)),
          reader([field](const Setting& row, const std::string& text, Options& options) {
            decode(row, text, options.*field);
          }) {}

    Setting setting;
    Reader reader;
  };

  struct Group {
    std::string_view title;
    std::vector<Row> rows;
  };

  Table(std::string_view name, std::initializer_list<Group> groups) : Section(name) {
    for (const Group& group : groups) {
      for (const Row& row : group.rows) {
        add(row.setting, group.title);
        readers_.push_back(row.reader);
      }
    }
  }

  Options read(const Settings& settings) const {
    Options options{};
    for (std::size_t i = 0; i < readers_.size(); ++i) {
      readers_[i](rows()[i], value_of(rows()[i], settings), options);
    }
    return options;
  }

 private:
  std::vector<Reader> readers_;
};

}  // namespace lull
