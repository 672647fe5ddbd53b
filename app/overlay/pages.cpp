#include "app/overlay/pages.hpp"

#include "app/overlay/photo_actions.hpp"
#include "app/overlay/scene_keeping.hpp"
#include "app/overlay/theme.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

/// Adds a card with a title, some detail and a button. Returns true if the button is pressed.
bool offer(Form& form, const std::string& title, std::string_view detail, const Button& spec) {
  Brush& brush = form.ui.brush;
  const int button_width = brush.width(spec.label, body_text) + 2 * theme::margin;
  const int words_width = form.page.width - button_width - 2 * 12 - theme::gap;
  const int height =
      std::max(theme::target, 24 + brush.paragraph_height(detail, small_text, words_width));
  const Rect card = cut_top(form.page, height + 2 * 12);
  cut_top(form.page, 12);
  brush.box(card, theme::radius, theme::card);
  Rect room = inset(card, 12, 12);
  const Rect place = inset(cut_right(room, button_width), 0, (height - theme::target) / 2);
  cut_right(room, theme::gap);
  brush.text(title, cut_top(room, 24), body_text, theme::text);
  brush.paragraph(detail, room, small_text, theme::quiet);
  return button(form.ui, place, spec);
}

/// Makes the `change` to the scene on show. If that fails, it tells the user and returns false.
bool change_scenes(Form& form, void (*change)(const Workbench&, const std::string&)) {
  try {
    change(form, form.editor.chooser().scene().name());
    return true;
  } catch (const std::exception& error) {
    form.host.tell(std::string("Your scenes are as they were: ") + error.what());
    return false;
  }
}

/// Offers to copy the scene on show to the user's scenes, if it was loaded from another folder.
void offer_to_keep(Form& form) {
  const SceneType& scene = form.editor.chooser().scene();
  if (form.files.library().is_permanent(scene.name())) return;
  const bool replaces = would_replace_scene(form.files.library(), scene.name());
  const bool is_wanted =
      replaces
          ? offer(form, formatted("Replace your {}?", scene.title),
                  "This is another version. Lull copies it in place of yours.",
                  {"replace-scene", "Replace", "", Emphasis::strong})
          : offer(form, formatted("Add {}?", scene.title), "Lull copies its folder to your scenes.",
                  {"add-scene", "Add", "", Emphasis::strong});
  if (is_wanted && change_scenes(form, keep_scene) && !replaces)
    form.editor.chooser().choose(form.editor.chooser().scene().name());
}

/// Offers to remove the scene on show, if it is the user's own. Returns true if it was removed.
bool offer_to_remove(Form& form) {
  const SceneType& scene = form.editor.chooser().scene();
  const SceneLibrary& library = form.files.library();
  return library.users_script(scene.name()) != nullptr && library.is_permanent(scene.name()) &&
         offer(form, scene.title, "This is one of your own scenes.", {"remove-scene", "Remove"}) &&
         change_scenes(form, remove_scene);
}

}  // namespace

void tell_what_waits(Form& form) {
  const std::vector<std::string> playlist = form.editor.chooser().playlist();
  const bool is_in_it = std::ranges::count(playlist, form.editor.chooser().scene().name()) > 0;
  const std::string_view detail =
      is_in_it
          ? "It plays again when you leave this page."
          : "This look is not in it. Add it on the Playlist page, or replace a preset with it.";
  if (!playlist.empty() &&
      offer(form, "Your playlist is waiting", detail, {"drop-playlist", "Clear playlist"})) {
    form.editor.chooser().drop_playlist();
    form.host.tell(with_undo_hint("Cleared the playlist"));
  }
  if (form.files.schedule().empty()) return;
  note(form.ui, form.page, "Your schedule takes over when you close the settings.", theme::quiet);
  cut_top(form.page, theme::gap);
}

void scene_page(Form& form, SwitchRows& switches) {
  cut_top(form.page, theme::gap);
  offer_to_keep(form);
  const Schema& schema = form.editor.schema();
  const SceneType& shown = form.editor.chooser().scene();
  tell_what_waits(form);
  TileGrid grid(form, 5);
  for (const SceneType& type : schema.catalog().types()) {
    if (grid.add("show:" + type.name(), type.title, with_scene(type.name()), &type == &shown))
      form.editor.chooser().choose(type.name());
  }
  if (form.editor.draft().is_pending(schema.named(scene_key)))
    note(form.ui, form.page, "The change of scene waits for Apply.", theme::pending);
  cut_top(form.page, theme::gap);
  if (offer_to_remove(form)) return;  // the rows below would be for the removed scene
  // Photos are no use until they are the right ones, so that choice comes before all else.
  for (const Setting& setting : shown.settings.rows()) {
    if (setting.kind != Kind::pictures) continue;
    setting_row(form, setting);
    offer_hidden_photos(form);
  }
  switches.add(form);
  grouped_rows(form, shown.settings, Topic::scene);
  if (fold(form.ui, form.page, "Repeat this run"))
    setting_row(form, schema.general().row(&General::seed));
}

void clock_page(Form& form) { grouped_rows(form, form.editor.schema().general(), Topic::captions); }

}  // namespace lull
