// What the overlay's pages do to the settings: check an edit, remember why one was refused, take in
// a dropped file, and save.
#pragma once

#include "app/art/asset_cache.hpp"
#include "app/base/files.hpp"
#include "app/config/draft.hpp"
#include "app/overlay/overlay_host.hpp"
#include "app/script/library.hpp"

namespace lull {

/// Where a window's settings came from.
struct Origin {
  std::optional<fs::path> file;  ///< where Save writes
  Settings saved;
  Settings given;
  bool has_read_file = true;
};

class Editor {
 public:
  struct Refusal {
    std::string text;
    std::string reason;
  };

  Editor(SceneLibrary& library, const Origin& origin, OverlayHost& host, AssetCache& assets);

  const Schema& schema() const { return *schema_; }
  Draft& draft() { return draft_; }
  /// The draft's shown values, as of the last `sync`.
  const Settings& values() const { return values_; }
  /// Hands the draft's changes to the running scene.
  void sync();

  /// False if the text was refused.
  bool set(const Setting& setting, std::string_view text);
  /// Why the last edit of this setting was refused, if it was.
  const Refusal* refusal(const Setting& setting) const;
  void forget_refusals() { refusals_.clear(); }
  void revert();

  /// As of the last `sync`.
  const std::vector<std::string>& playlist() const { return playlist_; }
  /// The scene whose settings to show.
  const SceneType& scene() const;
  /// Jumps to it if the playlist has it, and otherwise makes it the playlist.
  void choose_scene(const SceneType& type);
  void next_scene();

  /// Takes the library's new schema, with what the file has for settings that are new in it.
  void follow_library();
  /// Shows it in place of the playlist, which Save will not store.
  void try_scene(const std::string& name);
  bool is_kept(const SceneType& type) const { return library_->is_kept(type.name()); }
  /// Copies it to the user's scenes. False if that failed. The user is told either way.
  bool keep(const std::string& scene);
  /// Before settings are stored that name them.
  void keep_playlist();

  void use_preset(std::string_view name_or_folder);
  /// A preset's folder, a font or an image.
  void take_file(const std::string& path);

  /// False if it failed. The user is told either way.
  bool save();

 private:
  const Setting& playlist_setting() const { return schema_->general().row(&General::scenes); }
  void read_draft();

  SceneLibrary* library_;
  const Schema* schema_;
  std::optional<fs::path> file_;
  bool has_read_file_;
  OverlayHost* host_;
  AssetCache* assets_;
  Draft draft_;
  Settings values_;
  std::vector<std::string> playlist_;
  Settings applied_;
  std::map<std::string, Refusal> refusals_;
};

}  // namespace lull
