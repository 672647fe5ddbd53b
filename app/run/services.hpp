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

/// The background wakes the backend when a job is done. The other services outlive all jobs.
struct Services {
  Backend& backend;
  Background& background;
  SceneLibrary& library;
  Assets& assets;
  Warnings& warnings;
  /// Opens a connection to the desktop's session. Each thread needs its own.
  std::function<std::shared_ptr<desktop::Session>()> open_session;
  desktop::FileDialog file_dialog{};
  desktop::Trash trash{};
  Switches switches{};
  std::optional<fs::path> scores_folder{};  ///< without it, best scores are not saved
  /// The job that reads the user's images and fonts, if there is one. The windows stay black until
  /// it is done. If it throws, the loop ends.
  Job<void>* loading = nullptr;

  const Schema& schema() const { return library.schema(); }
};

}  // namespace lull
