// What every live run shares.
#pragma once

#include "app/art/asset_cache.hpp"
#include "app/backend/backend.hpp"
#include "app/config/schema.hpp"
#include "engine/core/background.hpp"

namespace lull {

/// The background wakes the backend when a job is done, and the rest outlive its jobs.
struct Services {
  Backend& backend;
  Background& background;
  const Schema& schema;
  AssetCache& assets;
  Warnings& warnings;
};

}  // namespace lull
