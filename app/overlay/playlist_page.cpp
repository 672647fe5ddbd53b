// The settings panel's Playlist page, where the user picks and orders scenes and presets.

#include "app/overlay/pages.hpp"
#include "app/overlay/theme.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

constexpr int entry_height = theme::target + theme::gap;

std::string title_of(const Schema& schema, const std::string& entry) {
  const SceneType* scene = schema.catalog().find(entry);
  return scene != nullptr ? scene->title
                          : as_label(to_text((to_path(entry) / "").parent_path().filename()));
}

/// The entry's index in the running playlist, if it is there.
std::optional<std::size_t> place_among(const Playlist& running, const std::string& entry) {
  const auto found = std::ranges::find_if(running.looks, [&](const Look& look) {
    return (look.preset.empty() ? look.type->name() : look.preset) == entry;
  });
  return found == running.looks.end() ? std::nullopt
                                      : std::optional<std::size_t>(found - running.looks.begin());
}

/// The settings with which this playlist entry is shown. Nothing if the entry can't be read.
std::optional<Settings> look_of(const Editor& editor, const std::string& entry) {
  Configuration alone = editor.configuration();
  alone.saved = alone.from_file();
  alone.saved.erase(off_key);
  if (editor.schema().catalog().find(entry) != nullptr)
    alone.presets.insert({entry, with_scene(entry)});
  if (!alone.presets.contains(entry)) return std::nullopt;
  alone.parts.clear();
  alone.given = merged({alone.given, with_playlist({&entry, 1})});
  const Showing showing = showing_of(editor.schema(), alone, {});
  const Look& look = showing.looks.front();
  return whole_look(*look.type, layered(showing.settings, look.settings));
}

void add_entry(Form& form, std::vector<std::string> entries, std::size_t index) {
  const std::string entry = entries[index];
  const auto id_at = [](std::size_t place) { return formatted("playlist:{}", place); };
  Rect line = inset(cut_top(form.page, entry_height), 0, theme::gap / 2);
  const Rect picture = cut_left(line, theme::target * 8 / 5);
  Rect buttons = cut_right(line, 3 * theme::target);
  SceneManager& scenes = form.host.composition().scenes();
  const auto place = place_among(scenes.turns().playlist(), entry);
  const bool is_on_show = place && scenes.turns().playlist().looks[*place] == scenes.shown_look();
  const auto look = look_of(form.editor, entry);
  static const Sprite none;
  if (tile(form.ui, id_at(index), picture,
           look ? thumbnail_for(form, "entry:" + entry, picture, *look) : none, "", is_on_show) &&
      place)
    scenes.go_to(*place);
  form.ui.brush.text(title_of(form.editor.schema(), entry) + (look ? "" : " can't be read"),
                     inset(line, 12, 0), body_text,
                     !look        ? theme::danger
                     : is_on_show ? theme::accent
                                  : theme::text);

  for (const auto& [way, other] : {std::pair("up", index - 1), std::pair("down", index + 1)}) {
    const std::string end = std::string(":") + way;
    if (!button(form.ui, cut_left(buttons, theme::target),
                {id_at(index) + end, "", way, Emphasis::flat, other < entries.size()}))
      continue;
    std::swap(entries[index], entries[other]);
    form.editor.chooser().set_playlist(entries);
    form.ui.focus(id_at(other) + (other == 0 || other + 1 == entries.size() ? "" : end));
  }
  if (button(form.ui, buttons, {id_at(index) + ":remove", "", "close", Emphasis::flat})) {
    entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(index));
    form.editor.chooser().set_playlist(entries);
  }
}

/// Adds a tile that puts the entry into the playlist, or takes it out.
void add_choice(Form& form, TileGrid& grid, std::vector<std::string> entries,
                const std::string& entry, const Settings& look) {
  const auto is_it = [&](const std::string& other) {
    return lower_case(other) == lower_case(entry);
  };
  if (!grid.add("add:" + entry, title_of(form.editor.schema(), entry), look,
                std::ranges::any_of(entries, is_it)))
    return;
  const auto rows = [&] { return std::max(1, static_cast<int>(entries.size())); };
  const int before = rows();
  if (std::erase_if(entries, is_it) == 0) entries.push_back(entry);
  form.editor.chooser().set_playlist(entries);
  form.ui.keep_place_below((rows() - before) * entry_height);
}

}  // namespace

void playlist_page(Form& form, std::span<const PresetInfo> presets) {
  const Schema& schema = form.editor.schema();
  const std::vector<std::string> entries = form.editor.chooser().playlist_to_edit();
  tell_of_schedule(form);
  if (entries.empty()) {
    form.ui.brush.text("Choose below what should take turns.", cut_top(form.page, entry_height),
                       body_text, theme::text);
  }
  for (std::size_t i = 0; i < entries.size(); ++i) add_entry(form, entries, i);
  overrider_note(form, schema.named(playlist_key));
  cut_top(form.page, theme::gap);
  setting_row(form, schema.general().row(&General::cycle_s));
  setting_row(form, schema.general().row(&General::shuffle));

  const auto add_presets = [&](std::string_view title, bool built_in) {
    if (std::ranges::count(presets, built_in, &PresetInfo::built_in) > 0)
      heading(form.ui, form.page, title);
    TileGrid grid(form, 4);
    for (const PresetInfo& preset : presets) {
      if (preset.built_in == built_in && preset.error.empty())
        add_choice(form, grid, entries, preset.name, preset.look);
    }
  };
  add_presets("Add your presets", false);
  heading(form.ui, form.page, "Add scenes, as you have set them");
  TileGrid grid(form, 4);
  for (const SceneType& type : schema.catalog().types()) {
    add_choice(form, grid, entries, type.name(), whole_look(type, form.editor.values()));
  }
  add_presets("Add ready-made presets", true);
}

}  // namespace lull
