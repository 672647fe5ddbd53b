// What every live run shares.
#pragma once

#include "app/art/asset_cache.hpp"
#include "app/backend/backend.hpp"
#include "app/desktop/desktop.hpp"
#include "app/desktop/file_dialog.hpp"
#include "app/os/path.hpp"
#include "app/script/library.hpp"
#include "app/switches/switch.hpp"
#include "engine/core/background.hpp"

namespace lull {

/// The background wakes the backend when a job is done, and the rest outlive its jobs.
struct Services {
  Backend& backend;
  Background& background;
  SceneLibrary& library;
  AssetCache& assets;
  Warnings& warnings;
  /// Gives each saver a question of its own, so that none starts from an old answer.
  std::function<desktop::Question()> lock_question;
  desktop::FileDialog file_dialog{};
  Switches switches{};
  std::optional<fs::path> scores_folder{};  ///< with none, a best score lasts for the run

  const Schema& schema() const { return library.schema(); }
};

}  // namespace lull
