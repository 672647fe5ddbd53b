// The settings panel's Presets page. It lists the built-in presets (scenes with chosen settings)
// and the user's own.

#include "app/overlay/pages.hpp"
#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"

namespace lull {

void PresetsPage::add(Form& form, std::span<const PresetInfo> presets) {
  cut_top(form.page, theme::gap);
  tell_what_waits(form);
  add_keeping(form, presets);
  overrider_note(form, form.editor.schema().named(scene_key));
  if (!std::ranges::all_of(presets, &PresetInfo::built_in)) heading(form.ui, form.page, "Yours");
  for (const PresetInfo& preset : presets) {
    if (!preset.built_in) add_own(form, preset);
  }
  heading(form.ui, form.page, "Ready-made");
  const Settings on_show = form.editor.look_on_show();
  TileGrid grid(form, 3);
  for (const PresetInfo& preset : presets) {
    if (preset.built_in && grid.add("preset:" + preset.name, as_label(preset.name), preset.look,
                                    with_users_photos(form, preset.look) == on_show))
      form.editor.use_preset(preset.name);
  }
}

void PresetsPage::add_keeping(Form& form, std::span<const PresetInfo> presets) {
  const std::string id = "preset-name";
  Rect line = cut_top(form.page, theme::target);
  const Rect keep = cut_right(line, 140);
  cut_right(line, theme::gap);
  const Input* press = form.ui.input(Input::Type::key_pressed);
  const bool entered = press != nullptr && press->key == Key::enter && form.ui.focused() == id;
  const std::string suggestion = keeper_->suggested_name(presets);
  new_name_ = field(form.ui, form.host, line,
                    {.id = id,
                     .text = new_name_,
                     .placeholder = suggestion,
                     .eager = true,
                     .has_error = failed_id_ == id})
                  .value_or(new_name_);
  if (button(form.ui, keep,
             {"keep-preset", keeper_->is_copying() ? "Copying…" : "Keep this look"}) ||
      entered) {
    attempt(id, [&] {
      keeper_->keep(trim(new_name_).empty() ? suggestion : new_name_);
      new_name_.clear();
    });
  }
  cut_top(form.page, theme::gap);
  if (failed_id_ == id) note(form.ui, form.page, error_, theme::danger);
  if (std::ranges::all_of(presets, &PresetInfo::built_in)) {
    note(form.ui, form.page,
         "A look that you keep can take turns in a playlist, and is a folder that you can pass on.",
         theme::quiet);
  }
}

void PresetsPage::add_own(Form& form, const PresetInfo& preset) {
  const std::string id = "preset:" + preset.name;
  cut_top(form.page, theme::gap);
  Rect room = cut_top(form.page, 2 * theme::target + theme::gap);
  const Rect picture = cut_left(room, room.height * 8 / 5);
  cut_left(room, 12);
  static const Sprite none;
  if (tile(form.ui, id, picture,
           preset.error.empty() ? thumbnail_for(form, id, picture, preset.look) : none, "",
           with_users_photos(form, preset.look) == form.editor.look_on_show()))
    form.editor.use_preset(preset.name);

  if (const auto name =
          field(form.ui, form.host, cut_top(room, theme::target),
                {.id = id + ":name", .text = preset.name, .has_error = failed_id_ == id})) {
    attempt(id, [&] {
      keeper_->rename(preset.name, *name);
      if (form.ui.focused().starts_with(id + ":"))
        form.ui.focus(formatted("preset:{}{}", trim(*name), form.ui.focused().substr(id.size())));
    });
  }
  cut_top(room, theme::gap);
  if (button(form.ui, column_of(room, 0, 2, theme::gap),
             {id + ":replace", "Replace", "", Emphasis::normal, preset.error.empty()}))
    attempt(id, [&] { keeper_->replace(preset.name); });
  if (button(form.ui, column_of(room, 1, 2, theme::gap), {id + ":delete", "Delete"})) {
    attempt(id, [&] { keeper_->remove(preset.name); });
    form.ui.focus("page");
  }
  cut_top(form.page, theme::gap);
  if (failed_id_ == id) note(form.ui, form.page, error_, theme::danger);
  // A message begins with the preset's whole path. Drop the folder, whose name shows just above.
  const auto in_brief = [](const std::string& message) {
    const std::size_t file = message.find(preset_file_name);
    return file == std::string::npos ? message : message.substr(file);
  };
  if (!preset.error.empty()) note(form.ui, form.page, in_brief(preset.error), theme::danger);
  if (!preset.warnings.empty())
    note(form.ui, form.page, in_brief(preset.warnings[0]), theme::pending);
}

void PresetsPage::attempt(const std::string& id, const std::function<void()>& work) {
  try {
    work();
    failed_id_.clear();
  } catch (const std::exception& error) {
    failed_id_ = id;
    error_ = as_label(error.what());
  }
}

}  // namespace lull
