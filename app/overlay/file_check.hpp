// Edits that name files, and wait until the background has found those to be good.
#pragma once

#include "app/art/asset_cache.hpp"
#include "app/config/schema.hpp"
#include "engine/core/background.hpp"

namespace lull {

struct FileCheck {
  struct Fault {
    std::string setting;
    std::string reason;
  };

  /// It is not under way if the edits name no file.
  static FileCheck of(const Settings& edits, const Schema& schema, AssetCache& assets,
                      Background& background);

  bool is_under_way() const { return fault.valid(); }

  Settings edits{};
  std::future<std::optional<Fault>> fault{};
};

}  // namespace lull
