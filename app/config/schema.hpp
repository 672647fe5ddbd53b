// The list of every setting that Lull has: the general ones, then those of each known scene.
#pragma once

#include <span>

#include "app/config/general.hpp"

namespace lull {

class Schema {
 public:
  explicit Schema(Catalog catalog);
  Schema(const Schema&) = delete;
  Schema& operator=(const Schema&) = delete;

  const Catalog& catalog() const { return catalog_; }
  const Table<General>& general() const { return general_; }

  std::span<const Section* const> sections() const { return sections_; }
  const Section* find_section(std::string_view name) const;

  std::span<const Setting* const> settings() const { return settings_; }
  /// Returns the general settings, and those of the named scenes.
  std::vector<const Setting*> settings_in_use(std::span<const std::string> scenes) const;
  /// Also finds the keys of `entry_settings`, which have no flags and are in none of these lists.
  const Setting* find(std::string_view name) const;
  /// Returns the setting with a name such as "bounce.speed". Throws if there is none.
  const Setting& named(std::string_view name) const;

  /// Returns the value as written in a flag: a scene that its name can't locate becomes its path.
  std::string spelled_for_flag(const Setting& setting, const std::string& value) const;

 private:
  Catalog catalog_;
  Table<General> general_;
  std::vector<const Section*> sections_;
  std::vector<const Setting*> settings_;
};

}  // namespace lull
