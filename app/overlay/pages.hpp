// The pages of the settings panel, and the parts that several of them share.
#pragma once

#include "app/overlay/preset_keeper.hpp"
#include "app/overlay/switch_rows.hpp"
#include "app/overlay/week_picture.hpp"
#include "app/overlay/widgets.hpp"

namespace lull {

void scene_page(Form& form, SwitchRows& switches);
void playlist_page(Form& form, std::span<const PresetInfo> presets);
void clock_page(Form& form);
void schedule_page(Form& form, WeekPicture& week, std::vector<std::string> monitors);
void more_page(Form& form);

/// Says which of the schedule's hours are being edited or shown, if any.
void tell_of_schedule(Form& form);
/// The same, and says whether a playlist plays or is on hold while the user edits one scene.
void tell_what_waits(Form& form);

/// Returns the look with the user's own folders of photos, if it shows photos and names none.
inline Settings with_users_photos(const Form& form, Settings look) {
  for (const Setting* setting : form.editor.schema().settings_in_use(named_in(look).scenes)) {
    const std::string value =
        setting->kind == Kind::pictures ? value_of(*setting, form.editor.values()) : "";
    if (!value.empty()) look.emplace(setting->name(), value);
  }
  return look;
}

/// A thumbnail of `look` (a scene with its settings) that fills the area. Each needs its own `key`.
inline const Sprite& thumbnail_for(Form& form, const std::string& key, Rect area,
                                   const Settings& look) {
  return form.thumbnails.get(key, round_to_size(to_vec2(area.size()) * form.ui.brush.scale()),
                             with_users_photos(form, look));
}

/// Lays out thumbnails with captions, row by row.
class TileGrid {
 public:
  TileGrid(Form& form, int columns) : form_(form), columns_(columns) {}

  /// Adds the next tile. Returns true if the user pressed it.
  bool add(const std::string& id, std::string_view caption, const Settings& look, bool chosen) {
    constexpr int spacing = 12;
    const int column = count_++ % columns_;
    if (column == 0) row_ = cut_top(form_.page, 0);
    Rect picture = column_of(row_, column, columns_, spacing);
    picture.height = column_of(row_, 0, columns_, spacing).width * 5 / 8;
    Rect place = picture;
    place.height += caption_height(form_.ui, caption, place.width);
    cut_top(form_.page, std::max(0, place.bottom() - form_.page.y));  // the row is its highest tile
    return tile(form_.ui, id, place, thumbnail_for(form_, id, picture, look), caption, chosen);
  }

 private:
  Form& form_;
  int columns_;
  Rect row_;
  int count_ = 0;
};

class PresetsPage {
 public:
  explicit PresetsPage(PresetKeeper& keeper) : keeper_(&keeper) {}

  void add(Form& form, std::span<const PresetInfo> presets);

 private:
  void add_keeping(Form& form, std::span<const PresetInfo> presets);
  void add_own(Form& form, const PresetInfo& preset);
  /// Does the work. If that throws, the error is shown under the control with that id.
  void attempt(const std::string& id, const std::function<void()>& work);

  PresetKeeper* keeper_;
  std::string new_name_;
  std::string failed_id_;
  std::string error_;
};

}  // namespace lull
