// What most commands start from: the settings from all their sources, the assets, and the pool for
// background work.
#pragma once

#include "app/art/assets.hpp"
#include "app/base/work_pool.hpp"
#include "app/cli/arguments.hpp"
#include "app/config/loading.hpp"
#include "app/export/offline_run.hpp"

namespace lull {

class Startup {
 public:
  enum class Files { now, later };

  /// Throws BadInput for an error in anything that the command line names. An error in the usual
  /// settings file is only a warning, since a screensaver must not leave the screen blank.
  Startup(const Invocation& invocation, Warnings& warnings, Files files = Files::now);

  /// Reads the pictures and fonts that the command line names, directly or through a preset or a
  /// --config file. This may take long. Throws BadInput.
  void load_files();

  Assets& assets() { return assets_; }

  WorkPool& pool() { return pool_; }
  const LoadRequest& request() const { return request_; }
  const Loaded& loaded() const { return loaded_; }
  /// Returns the settings that belong to no scene, before a schedule or a playlist changes them.
  General general() const;

  /// Returns the setup for a run without a display, whose clock starts at the present time.
  OfflineSetup offline_setup();

  /// Prints the random seed on standard error, if Lull picked it because the user gave none.
  void announce_seed() const;

 private:
  void check_folders_of_photos();

  const Schema* schema_;
  bool is_kiosk_;
  bool is_unattended_;
  Assets assets_;
  LoadRequest request_;
  Loaded loaded_;
  WorkPool pool_;  ///< last, since its jobs use the other members
};

}  // namespace lull
