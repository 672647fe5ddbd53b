#include "app/overlay/pages.hpp"

#include "app/overlay/photo_actions.hpp"
#include "app/overlay/scene_keeping.hpp"
#include "app/overlay/theme.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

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
  const bool is_wanted = replaces
                             ? offer(form.ui, form.page, formatted("Replace your {}?", scene.title),
                                     "This is another version. Lull copies it in place of yours.",
                                     {"replace-scene", "Replace", "", Emphasis::strong})
                             : offer(form.ui, form.page, formatted("Add {}?", scene.title),
                                     "Lull copies its folder to your scenes.",
                                     {"add-scene", "Add", "", Emphasis::strong});
  if (is_wanted && change_scenes(form, keep_scene) && !replaces)
    form.editor.chooser().choose(form.editor.chooser().scene().name());
}

/// Offers to remove the scene on show, if it is the user's own. Returns true if it was removed.
bool offer_to_remove(Form& form) {
  const SceneType& scene = form.editor.chooser().scene();
  const SceneLibrary& library = form.files.library();
  return library.users_script(scene.name()) != nullptr && library.is_permanent(scene.name()) &&
         offer(form.ui, form.page, scene.title, "This is one of your own scenes.",
               {"remove-scene", "Remove"}) &&
         change_scenes(form, remove_scene);
}

void add_monitor_rows(Form& form) {
  const Selection& selection = form.editor.selection();
  if (selection.kind() != PartKind::monitor) return;
  const Setting& leave_alone = form.editor.schema().named(leave_alone_key);
  setting_row(form, leave_alone);
  if (value_of(leave_alone, form.editor.values()) != "true") {
    setting_row(form, form.editor.schema().named(rotate_key));
  } else if (selection.where.place != Place::wallpaper) {
    note(form.ui, form.page,
         selection.where.place == Place::kiosk
             ? "While the kiosk shows, no screensaver or lock comes by itself on this monitor."
             : "While you are away, anyone can see what is on it.",
         theme::pending);
    cut_top(form.page, theme::gap);
  }
}

void offer_to_drop_own_look(Form& form) {
  Draft& draft = form.editor.draft();
  const Part* const own = PartDraft::find(draft.parts().shown(), draft.selection());
  if (own == nullptr || own->kind() == PartKind::hours) return;
  const std::string section = own->section();
  const std::string words = formatted("Drop all that is set only for {}.", title_of(*own));
  divider(form.ui, form.page);
  cut_top(form.page, theme::gap);
  if (note_with_button(form.ui, form.page, words, theme::quiet, {"drop-own-look", "Reset"}))
    draft.edit_parts([&](PartDraft& parts) { parts.remove(section); });
  cut_top(form.page, theme::gap);
}

}  // namespace

void tell_of_schedule(Form& form) {
  Editor& editor = form.editor;
  const Selection selection = editor.selection();
  if (selection.kind() == PartKind::hours) {
    if (offer(form.ui, form.page, "Only for these hours",
              "What you leave as it is follows the usual look.", {"leave-hours", "Done"}))
      editor.select(selection.wider());
  } else if (const Part* hours = editor.applied().hours_at(editor.previewed_time())) {
    if (offer(form.ui, form.page, "The schedule is on",
              formatted("This is the look for {}. Change it there.", title_of(*hours)),
              {"edit-hours", "Go there"}))
      editor.select({selection.where, hours->section()});
  } else if (!selection.kind() && editor.configuration().has_schedule()) {
    note(form.ui, form.page, "Your schedule takes over when you close the settings.", theme::quiet);
    cut_top(form.page, theme::gap);
  }
}

void tell_what_waits(Form& form) {
  tell_of_schedule(form);
  SceneChooser& chooser = form.editor.chooser();
  const std::vector<std::string> playlist = chooser.playlist();
  const bool is_in_it = std::ranges::count(playlist, chooser.scene().name()) > 0;
  const bool waits = chooser.holds_playlist();
  const std::string_view detail =
      !waits ? "Its looks take turns. They are on the Playlist page."
      : is_in_it
          ? "It plays again when you leave this page."
          : "This look is not in it. Add it on the Playlist page, or replace a preset with it.";
  if (!playlist.empty() &&
      offer(form.ui, form.page, waits ? "Your playlist is waiting" : "A playlist is on", detail,
            {"drop-playlist", "Clear playlist"})) {
    chooser.drop_playlist();
    form.host.tell(with_undo_hint("Cleared the playlist"));
  }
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
      form.editor.set(schema.named(scene_key), type.name());
  }
  overrider_note(form, schema.named(scene_key));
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
  add_monitor_rows(form);
  if (form.editor.selection().kind() != PartKind::hours) switches.add(form);
  grouped_rows(form, shown.settings, Topic::scene);
  if (fold(form.ui, form.page, "Repeat this run"))
    setting_row(form, schema.general().row(&General::seed));
  offer_to_drop_own_look(form);
}

void clock_page(Form& form) {
  tell_of_schedule(form);
  grouped_rows(form, form.editor.schema().general(), Topic::captions);
}

}  // namespace lull
