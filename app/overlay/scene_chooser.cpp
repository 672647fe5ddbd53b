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
  return draft_->schema().catalog().named(stand_in().value_or(lineup().scenes.front()));
}

void SceneChooser::choose(const std::string& name) {
  end_trial();
  playlist().empty() ? draft_->edit(with_scene(name)) : stand_in_with(name);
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
  const SceneType& on_show = host_->composition().scenes().type();
  const std::string name = (&on_show == &no_scene() ? scene() : on_show).name();
  if (!playlist().empty() && location == UserLocation::in_panel) end_trial();
  hold_playlist_at(name);
}

Configuration SceneChooser::with_stand_in(Configuration configuration) {
  hold_playlist_at(scene().name());  // an edit may have created or cleared the playlist
  if (location_ != UserLocation::away) configuration.schedule.clear();
  if (const auto& name = stand_in())
    configuration.given = merged({configuration.given, with_scene(*name)});
  return configuration;
}

void SceneChooser::follow_schema() {
  for (std::optional<std::string>* name : {&on_trial_, &being_edited_}) {
    if (*name && draft_->schema().catalog().find(**name) == nullptr) name->reset();
  }
}

void SceneChooser::hold_playlist_at(const std::string& name) {
  being_edited_.reset();
  if (!playlist().empty() && location_ == UserLocation::on_one_look) being_edited_ = name;
}

}  // namespace lull
