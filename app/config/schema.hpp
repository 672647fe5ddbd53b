// Every setting that Lull has: the general ones, then each scene's.
#pragma once

#include <span>

#include "engine/settings/settings.hpp"

namespace lull {

std::span<const Section* const> sections();
std::span<const Setting* const> all_settings();

/// The general settings, and those of the scenes in this playlist.
std::vector<const Setting*> settings_in_use(const Settings& values);

const Section* find_section(std::string_view name);

/// The name, such as "bounce.speed", must exist.
const Setting& setting_named(std::string_view name);

}  // namespace lull
