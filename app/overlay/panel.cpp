#include "app/overlay/panel.hpp"

#include <array>

#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"

namespace lull {

Panel::Panel(Ui& ui, const Workbench& bench, SettingsSaver& saver, ClipMaker& clips,
             const Switches& switches)
    : ui_(ui),
      bench_(bench),
      saver_(saver),
      clips_(clips),
      switches_(switches, bench_.editor.schema(), bench.background),
      places_(bench, switches) {}

bool Panel::update(bool is_open, Nanos now) {
  switches_.update(is_open && page_ == Page::scene, now);
  if (is_open) places_.update(now);
  const bool has_picked = picker_.update();
  return keeper_.update() || has_picked;
}

UserLocation Panel::location() const {
  if (page_ == Page::schedule) return UserLocation::on_schedule;
  return page_ == Page::scene || page_ == Page::presets ? UserLocation::on_one_look
                                                        : UserLocation::in_panel;
}

void Panel::show_page(Page page) {
  page_ = page;
  ui_.scroll_to_top();
  if (page_ == Page::presets || page_ == Page::playlist) read_presets();
}

void Panel::step_page(int way) {
  show_page(static_cast<Page>((static_cast<int>(page_) + way + page_count) % page_count));
}

void Panel::read_looks_again() {
  thumbnails_.forget();
  read_presets();
}

void Panel::read_presets() {
  presets_ = list_presets(bench_.editor.schema());
  const auto& types = bench_.editor.schema().catalog().types();
  std::ranges::stable_sort(presets_, {}, [&](const PresetInfo& preset) {
    return preset.built_in
               ? std::ranges::find(types, preset.scenes, &SceneType::name) - types.begin()
               : -1;
  });
}

Panel::Wish Panel::add(Rect panel) {
  constexpr int action_height = 52;
  ui_.brush.box(panel, 0, theme::panel);
  ui_.brush.box({panel.x, 0, 1, panel.height}, 0, theme::control);
  const bool closes = places_.add(ui_, panel);
  add_tabs(inset(cut_top(panel, theme::target), theme::gap, 0));
  divider(ui_, panel);
  cut_top(panel, 4);
  const Rect footer = cut_bottom(panel, action_height + theme::target + 3 * theme::gap + 4);
  const Rect progress = cut_bottom(panel, clips_.is_busy() ? theme::target + 2 * theme::gap : 0);
  add_page(panel);
  if (!progress.empty()) clips_.add_progress(ui_, progress, 0);
  ui_.brush.box(footer, 0, theme::card);
  Rect room = inset(footer, theme::margin, theme::gap);
  const bool exports = add_actions(cut_top(room, action_height));
  cut_top(room, theme::gap);
  add_saving(cut_top(room, theme::target));
  return closes ? Wish::close : exports ? Wish::export_clip : Wish::none;
}

void Panel::add_tabs(Rect line) {
  static const std::array<std::string, page_count> titles{"Scene", "Presets",  "Playlist",
                                                          "Clock", "Schedule", "More"};
  if (const auto page = tabs(ui_, "page", line, titles, static_cast<int>(page_)))
    show_page(static_cast<Page>(*page));
}

void Panel::add_page(Rect viewport) {
  const auto clipping = ui_.brush.clip(viewport);
  Form form{bench_, ui_, saver_, picker_, thumbnails_, inset(viewport, theme::margin + 4, 0)};
  form.page.y = ui_.begin_scroll(viewport);
  switch (page_) {
    case Page::scene: scene_page(form, switches_); break;
    case Page::presets: presets_page_.add(form, presets_); break;
    case Page::playlist: playlist_page(form, presets_); break;
    case Page::clock: clock_page(form); break;
    case Page::schedule: schedule_page(form, week_, places_.monitor_names()); break;
    case Page::more: more_page(form); break;
  }
  ui_.end_scroll(form.page.y + theme::margin);
  if (form.next_page) show_page(*form.next_page);
}

bool Panel::add_actions(Rect line) {
  const Status status = bench_.host.status();
  const std::array<std::pair<Action, Button>, 5> actions{{
      {Action::pause,
       {"pause", status.paused ? "Resume" : "Pause", status.paused ? "play" : "pause"}},
      {Action::reset, {"reset", "Restart", "restart"}},
      {Action::fullscreen,
       {"fullscreen", status.fullscreen ? "Window" : "Fullscreen", "fullscreen"}},
      {Action::preview, {"preview", "Preview", "monitor"}},
      {Action::save_picture, {"save-picture", "Screenshot", "camera"}},
  }};
  const int count = static_cast<int>(actions.size()) + 1;
  int index = 0;
  for (auto [action, spec] : actions) {
    spec.emphasis = Emphasis::flat;
    if (button(ui_, column_of(line, index++, count), spec)) bench_.host.perform(action);
  }
  return button(ui_, column_of(line, index, count),
                {"export-clip", "Video", "clip", Emphasis::flat, !clips_.is_busy()});
}

void Panel::add_saving(Rect line) {
  Editor& editor = bench_.editor;
  Draft& draft = editor.draft();
  const bool pending = draft.has_pending();
  const bool unsaved = draft.has_unsaved();
  const bool offers_apply = pending || !draft.live();
  int index = 0;
  const auto place = [&] { return column_of(line, index++, offers_apply ? 5 : 4, theme::gap); };
  if (button(ui_, place(), {"undo", "Undo", "", Emphasis::normal, editor.history().can_undo()}))
    editor.undo();
  if (button(ui_, place(), {"redo", "Redo", "", Emphasis::normal, editor.history().can_redo()}))
    editor.redo();
  if (button(ui_, place(), {"revert", "Revert", "", Emphasis::normal, pending || unsaved}))
    editor.revert();
  if (offers_apply && button(ui_, place(), {"apply", "Apply", "", Emphasis::strong, pending}))
    draft.apply();
  if (button(ui_, place(),
             {"save", "Save", "", unsaved && !pending ? Emphasis::strong : Emphasis::normal}))
    saver_.save();
}

}  // namespace lull
