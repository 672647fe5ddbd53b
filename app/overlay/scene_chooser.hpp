// Which scene a window shows and edits, and what is in its playlist.
//
// A "stand-in" is a scene that is shown for a while in place of the playlist: one that the user is
// trying out ("on trial"), or the one whose settings are open. Save never stores a stand-in.
#pragma once

#include "app/config/draft.hpp"
#include "app/overlay/overlay_host.hpp"

namespace lull {

/// Where the user is: outside the settings panel, in it, on its Schedule page, or on a page that
/// edits one scene's settings. A playlist must not replace the scene that they are editing.
enum class UserLocation { away, in_panel, on_schedule, on_one_look };

class SceneChooser {
 public:
  /// `values` are the draft's values as the pages show them.
  SceneChooser(Draft& draft, const Settings& values, OverlayHost& host)
      : draft_(&draft), values_(&values), host_(&host) {}

  /// The playlist's entries, which name presets or scenes. Empty if there is only one scene.
  std::vector<std::string> playlist() const { return lineup().turns(); }
  /// The playlist, or if that is empty, the saved playlist that a command-line flag overrides.
  std::vector<std::string> playlist_to_edit() const;
  void set_playlist(std::span<const std::string> entries);
  /// Makes the scene on show the only one.
  void drop_playlist();

  /// The scene whose settings to show.
  const SceneType& scene() const;
  /// Shows the named scene. Any playlist is kept, and the scene is then only a stand-in.
  void choose(const std::string& name);
  void next();
  void start_trial(const std::string& name) {
    on_trial_ = name;
    being_edited_.reset();
  }
  void end_trial() { on_trial_.reset(); }

  /// Call this when another part of the settings has been selected.
  void start_afresh();

  /// Notes where the user is. With `on_one_look`, the playlist is held at the scene on show. That
  /// of a place plays on, as it does there, until `hold_scene` is called.
  void set_location(UserLocation location);
  /// Call this when the user chooses a scene, or edits one of its settings.
  void hold_scene();
  bool holds_playlist() const { return being_edited_.has_value(); }
  /// Returns the stand-in as a setting, if the user has asked for it. Otherwise returns nothing.
  Settings chosen_stand_in() const;
  /// Returns the configuration with any stand-in applied. While the user edits the look of all
  /// places, the schedule waits too.
  Configuration with_stand_in(Configuration configuration);
  /// Forgets a stand-in scene that has been removed from the library.
  void follow_schema();

 private:
  bool is_of_part() const { return draft_->selection().kind().has_value(); }
  const SceneType* scene_on_show() const;
  Lineup lineup() const { return lineup_of(draft_->schema(), *values_); }
  const std::optional<std::string>& stand_in() const {
    return being_edited_ ? being_edited_ : on_trial_;
  }
  void stand_in_with(const std::string& name) {
    (being_edited_ ? being_edited_ : on_trial_) = name;
  }
  void hold_playlist_at(const std::string& name);

  Draft* draft_;
  const Settings* values_;
  OverlayHost* host_;
  UserLocation location_ = UserLocation::away;
  bool is_scene_chosen_ = false;             ///< on this visit to the page
  std::optional<std::string> on_trial_;      ///< is shown until another scene is chosen
  std::optional<std::string> being_edited_;  ///< holds the playlist during `on_one_look`
};

}  // namespace lull
