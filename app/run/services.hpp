// What every live run shares.
#pragma once

#include "app/art/assets.hpp"
#include "app/backend/backend.hpp"
#include "app/desktop/desktop.hpp"
#include "app/desktop/file_dialog.hpp"
#include "app/desktop/session.hpp"
#include "app/desktop/trash.hpp"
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
  Assets& assets;
  Warnings& warnings;
  /// Each user of the session opens its own, since they work on different threads.
  std::function<std::shared_ptr<desktop::Session>()> open_session;
  desktop::FileDialog file_dialog{};
  desktop::Trash trash{};
  Switches switches{};
  std::optional<fs::path> scores_folder{};  ///< with none, a best score lasts for the run
  /// The reading of the user's files, if that has yet to end. Until it does, a run's windows are
  /// black. What it throws ends the loop.
  Job<void>* loading = nullptr;

  const Schema& schema() const { return library.schema(); }
};

}  // namespace lull
