// Describes what is on show, for other programs: as JSON, or as a command line that repeats it.
#pragma once

#include "app/composition/composition.hpp"
#include "app/config/schema.hpp"

namespace lull {

/// Returns one JSON object, with each fact's value at the fact's path. A key in `lists` that no
/// fact fills becomes an empty list.
std::string to_json(const Facts& facts, std::initializer_list<const char*> lists = {});

/// What `lull inspect` prints. Pass the whole screen's `view`, even while the scene is shrunk.
Facts inspection(Composition& composition, const View& view, const Frame& frame);

/// The command that shows this run again from its start, whatever the settings file says.
std::string command_line(const Schema& schema, const RunSettings& run);

}  // namespace lull
