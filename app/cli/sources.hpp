// What every command starts from: the settings from all their sources, and the art.
#pragma once

#include "app/art/asset_cache.hpp"
#include "app/cli/arguments.hpp"
#include "engine/scene/scene.hpp"

namespace lull {

class Sources {
 public:
  /// Throws BadInput for a fault in anything that the user named. A fault in the default file is
  /// only a warning, since a screensaver must not leave the screen blank.
  Sources(const Invocation& invocation, Warnings& warnings);

  AssetCache& embedded_files() { return assets_; }
  Warnings& warnings() { return *warnings_; }

  /// Where Save writes; nothing if the user has no home.
  const std::optional<fs::path>& file() const { return file_; }
  const Settings& saved() const { return saved_; }
  /// By a preset or flags, and the seed that was picked if none was given.
  const Settings& given() const { return given_; }
  Settings settings() const { return layered(saved_, given_); }

  /// For a run without a display.
  SceneContext offline_context() const;

  /// Says which seed was picked, if the user gave none.
  void announce_seed() const;

 private:
  Warnings* warnings_;
  AssetCache assets_;
  std::optional<fs::path> file_;
  Settings saved_;
  Settings given_;
  bool picked_seed_ = false;
};

}  // namespace lull
