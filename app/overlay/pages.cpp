#include "app/overlay/pages.hpp"

#include <fmt/format.h>

#include "app/overlay/field.hpp"
#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"

namespace lull {
namespace {

/// Hands out the places of tiles, row by row.
class TileGrid {
 public:
  TileGrid(Form& form, int columns) : form_(form), columns_(columns) {}

  Rect next() {
    const int column = count_++ % columns_;
    const int width = column_of(form_.page, 0, columns_, spacing).width;
    if (column == 0) row_ = cut_top(form_.page, width * 5 / 8 + tile_caption);
    return column_of(row_, column, columns_, spacing);
  }

  Size picture_pixels(Rect place) const {
    cut_bottom(place, tile_caption);
    return round_to_size(to_vec2(place.size()) * form_.ui.brush.scale());
  }

 private:
  static constexpr int spacing = 12;

  Form& form_;
  int columns_;
  Rect row_;
  int count_ = 0;
};

void offer_to_keep(Form& form, const SceneType& type) {
  const Rect card = cut_top(form.page, theme::target + 2 * theme::margin);
  form.ui.brush.box(card, theme::radius, theme::card);
  Rect room = inset(card, theme::margin, theme::margin);
  const Rect keep = cut_right(room, 88);
  cut_right(room, theme::gap);
  form.ui.brush.text(fmt::format("Keep {}?", type.title), cut_top(room, 24), body_text,
                     theme::text);
  form.ui.brush.text("Lull copies its folder to your scenes.", room, small_text, theme::quiet);
  if (button(form.ui, keep, {"keep-scene", "Keep", "", Emphasis::strong}) &&
      form.editor.keep(type.name()))
    form.editor.choose_scene(type);
  cut_top(form.page, theme::margin);
}

}  // namespace

void scene_page(Form& form, Thumbnails& thumbnails, SwitchRows& switches) {
  const Schema& schema = form.editor.schema();
  const Setting& playlist = schema.general().row(&General::scenes);
  const SceneType& shown = form.editor.scene();
  cut_top(form.page, theme::gap);
  if (!form.editor.is_kept(shown)) offer_to_keep(form, shown);
  TileGrid grid(form, 4);
  for (const SceneType& type : schema.catalog().types()) {
    const Rect place = grid.next();
    const Sprite& picture =
        thumbnails.get(scene_tile(type.name()), grid.picture_pixels(place), [&playlist, &type] {
          return Settings{{playlist.name(), type.name()}};
        });
    if (tile(form.ui, "show:" + type.name(), place, picture, type.title, &type == &shown))
      form.editor.choose_scene(type);
  }
  if (form.editor.draft().is_pending(playlist)) {
    note(form.ui, form.page, "The change of scene waits for Apply.", theme::pending);
  }
  if (form.editor.playlist().size() > 1)
    note(form.ui, form.page,
         "Scenes take turns, except while this page is open. The General page sets which.",
         theme::quiet);
  cut_top(form.page, theme::gap);
  switches.add(form);
  section_rows(form, shown.settings);
  heading(form.ui, form.page, "This run");
  setting_row(form, schema.general().row(&General::seed));
}

void general_page(Form& form) { section_rows(form, form.editor.schema().general()); }

void PresetsPage::refresh(const Schema& schema) {
  presets_ = list_presets(schema);
  const auto& types = schema.catalog().types();
  std::ranges::stable_sort(presets_, {}, [&](const PresetInfo& preset) {
    return std::ranges::find(types, preset.scenes, &SceneType::name) - types.begin();
  });
}

void PresetsPage::add(Form& form, Thumbnails& thumbnails) {
  heading(form.ui, form.page, "Built in");
  add_tiles(form, thumbnails, true);
  heading(form.ui, form.page, "Yours");
  add_keeping(form);
  cut_top(form.page, theme::gap);
  add_tiles(form, thumbnails, false);
}

void PresetsPage::add_tiles(Form& form, Thumbnails& thumbnails, bool built_in) {
  TileGrid grid(form, 3);
  for (const PresetInfo& preset : presets_) {
    if (preset.built_in != built_in) continue;
    const std::string id = "preset:" + preset.name;
    const Rect place = grid.next();
    const Sprite& picture = thumbnails.get(id, grid.picture_pixels(place),
                                           [&schema = form.editor.schema(), name = preset.name] {
                                             return load_preset(schema, name).settings;
                                           });
    if (tile(form.ui, id, place, picture, capitalised(preset.name),
             preset.name == chosen_ && form.editor.draft().shows_preset())) {
      chosen_ = preset.name;
      form.editor.use_preset(preset.name);
    }
  }
}

void PresetsPage::add_keeping(Form& form) {
  note(form.ui, form.page,
       "Keep the look on screen as a folder that you can pass on. To try someone else's, drop its "
       "folder on the window.",
       theme::quiet);
  cut_top(form.page, theme::gap);
  Rect line = cut_top(form.page, theme::target);
  const Rect keep = cut_right(line, 112);
  cut_right(line, theme::gap);
  const Input* press = form.ui.input(Input::Type::key_pressed);
  const bool entered =
      press != nullptr && press->key == Key::enter && form.ui.focused() == "preset-name";
  new_name_ = field(form.ui, form.host, line,
                    {.id = "preset-name",
                     .text = new_name_,
                     .placeholder = "Name",
                     .eager = true,
                     .faulty = !refusal_.empty()})
                  .value_or(new_name_);
  if (button(form.ui, keep, {"keep-preset", "Keep look"}) || entered) {
    try {
      form.editor.keep_playlist();
      form.host.tell("Kept in " +
                     shown(save_preset(form.editor.schema(), new_name_, form.editor.values())));
      new_name_.clear();
      refusal_.clear();
      refresh(form.editor.schema());
    } catch (const std::exception& error) {
      refusal_ = capitalised(error.what());
    }
  }
  cut_top(form.page, theme::gap);
  note(form.ui, form.page, refusal_, theme::danger);
}

}  // namespace lull
