// What every command starts from: the settings from all their sources, and the art.
#pragma once

#include <ctime>

#include "app/art/asset_cache.hpp"
#include "app/cli/arguments.hpp"
#include "app/composition/composition.hpp"

namespace lull {

class Sources {
 public:
  /// Throws BadInput for a fault in anything that the user named. A fault in the default file is
  /// only a warning, since a screensaver must not leave the screen blank.
  Sources(const Invocation& invocation, Warnings& warnings);

  AssetCache& assets() { return assets_; }

  /// Where Save writes; nothing if the user has no home.
  const std::optional<fs::path>& file() const { return file_; }
  bool has_read_file() const { return has_read_file_; }
  const Settings& saved() const { return saved_; }
  /// By a preset or flags, and the seed that was picked if none was given.
  const Settings& given() const { return given_; }
  /// All together, less the saved ones that are not for this kind of run.
  Settings settings_for(RunKind kind) const;

  // For a run without a display.
  RunSettings offline_settings() const;
  SceneServices offline_services() { return {schema_->catalog(), assets_, on_the_spot_}; }

  /// Says which seed was picked, if the user gave none.
  void announce_seed() const;

 private:
  const Schema* schema_;
  InlineBackground on_the_spot_;
  AssetCache assets_;
  std::optional<fs::path> file_;
  bool has_read_file_;
  std::int64_t launch_time_s_ = std::time(nullptr);
  Settings saved_;
  Settings given_;
  std::optional<std::string> picked_seed_;
};

}  // namespace lull
