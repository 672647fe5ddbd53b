// The long-lived objects that everything which shows scenes in a window needs.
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

/// `background` wakes `backend` when a job is done. `library`, `assets` and `warnings` outlive all
/// jobs. This struct and `backend` do not, so a job must copy any function that it needs from here.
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
  /// The job that reads the user's images and fonts, or null. The windows stay black until the job
  /// is done. If the job throws, the main loop ends.
  Job<void>* loading = nullptr;
  /// See `desktop::claim`. By default, Lull behaves as if no other Lull were running.
  std::function<std::unique_ptr<os::Lock>(std::string_view)> claim = [](std::string_view) {
    return std::make_unique<os::Lock>();
  };

  const Schema& schema() const { return library.schema(); }
};

}  // namespace lull
