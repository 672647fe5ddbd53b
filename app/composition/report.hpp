// A run in words that other programs can use.
#pragma once

#include "app/composition/composition.hpp"
#include "app/config/schema.hpp"

namespace lull {

/// One JSON object. Each fact's path says where in it the value goes. The keys in `lists` are
/// empty lists where no fact fills them.
std::string to_json(const Facts& facts, std::initializer_list<const char*> lists = {});

/// What `lull inspect` prints. The `view` is the screen's, which a panel may have scaled down.
Facts inspection(Composition& composition, const View& view, const Frame& frame);

/// The command that shows this run again from its start, whatever the settings file says.
std::string command_line(const Schema& schema, const RunSettings& run);

}  // namespace lull
