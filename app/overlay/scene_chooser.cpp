#include "app/overlay/scene_chooser.hpp"

#include "engine/core/bad_input.hpp"

namespace lull {

std::vector<std::string> SceneChooser::playlist_to_edit() const {
  const Configuration all = draft_->shown();
  return playlist().empty() ? named_in(layered(all.saved, all.given)).playlist : playlist();
}

void SceneChooser::set_playlist(std::span<const std::string> entries) {
  try {
    validate(draft_->schema().named(playlist_key), list_of(entries));
  } catch (const BadInput& error) {
    return host_->tell(error.what());
  }
  draft_->edit(with_playlist(entries));
  if (const auto scenes = lineup().scenes; scenes.size() > 1)
    draft_->edit(with_scene(scenes.front()));
  end_trial();
}

void SceneChooser::drop_playlist() {
  draft_->edit(with_scene(scene().name()));
  draft_->edit(with_playlist({}));
  end_trial();
}

const SceneType& SceneChooser::scene() const {
  const bool playlist_plays = is_of_part() && !stand_in() && !playlist().empty();
  if (playlist_plays && scene_on_show() != nullptr) return *scene_on_show();
  return draft_->schema().catalog().named(stand_in().value_or(lineup().scenes.front()));
}

void SceneChooser::choose(const std::string& name) {
  end_trial();
  // A playlist that only comes from a wider part is no loss, since it stays there.
  const Schema& schema = draft_->schema();
  const bool is_own = !is_of_part() || draft_->has_own(schema.named(playlist_key)) ||
                      draft_->has_own(schema.named(scene_key));
  if (playlist().empty() || !is_own) return draft_->edit(with_scene(name));
  hold_scene();
  stand_in_with(name);
}

void SceneChooser::next() {
  SceneManager& scenes = host_->composition().scenes();
  if (scenes.turns().playlist().looks.size() > 1) return scenes.next();
  const auto& all = draft_->schema().catalog().types();
  const auto index = std::ranges::find(all, scenes.type().name(), &SceneType::name) - all.begin();
  stand_in_with(all[index + 1 < std::ssize(all) ? index + 1 : 0].name());
}

void SceneChooser::set_location(UserLocation location) {
  if (location == location_) return;
  location_ = location;
  is_scene_chosen_ = false;
  const std::string name = (scene_on_show() == nullptr ? scene() : *scene_on_show()).name();
  if (!playlist().empty() && location == UserLocation::in_panel) end_trial();
  hold_playlist_at(name);
}

void SceneChooser::start_afresh() {
  end_trial();
  being_edited_.reset();
  is_scene_chosen_ = false;
}

void SceneChooser::hold_scene() {
  is_scene_chosen_ = true;
  hold_playlist_at(scene().name());
}

Settings SceneChooser::chosen_stand_in() const {
  return stand_in() && (on_trial_ || is_scene_chosen_) ? with_scene(*stand_in()) : Settings();
}

Configuration SceneChooser::with_stand_in(Configuration configuration) {
  hold_playlist_at(scene().name());  // an edit may have created or cleared the playlist
  const bool schedule_waits = !is_of_part() && configuration.clock_shift_s == 0 &&
                              location_ != UserLocation::away &&
                              location_ != UserLocation::on_schedule;
  if (schedule_waits) configuration.parts.clear();
  if (configuration.leaves_alone(configuration.where.monitor))
    configuration.given[off_key] = "true";
  // In a place, the schedule's hours outrank the scene that is being edited, as they do there.
  Settings& layer = is_of_part() && being_edited_ ? configuration.saved : configuration.given;
  if (const auto& name = stand_in()) layer = merged({layer, with_scene(*name)});
  return configuration;
}

void SceneChooser::follow_schema() {
  for (std::optional<std::string>* name : {&on_trial_, &being_edited_}) {
    if (*name && draft_->schema().catalog().find(**name) == nullptr) name->reset();
  }
}

void SceneChooser::hold_playlist_at(const std::string& name) {
  being_edited_.reset();
  if (!playlist().empty() && location_ == UserLocation::on_one_look &&
      (!is_of_part() || is_scene_chosen_))
    being_edited_ = name;
}

/// Null in the schedule's off hours.
const SceneType* SceneChooser::scene_on_show() const {
  const SceneType& type = host_->composition().scenes().type();
  return &type == &no_scene() ? nullptr : draft_->schema().catalog().find(type.name());
}

}  // namespace lull
