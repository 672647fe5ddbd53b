#include "app/overlay/overlay.hpp"

#include <array>
#include <utility>

#include "app/overlay/dialogs.hpp"
#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"

namespace lull {

namespace {

constexpr int panel_width = 440;
constexpr int least_height = 460;
constexpr int page_count = 5;

}  // namespace

Overlay::Overlay(SceneLibrary& library, const Origin& origin, OverlayHost& host, AssetCache& assets,
                 Background& background, const Switches& switches)
    : host_(&host),
      editor_(library, origin, host, assets, background),
      ui_(assets),
      thumbnails_(library, background),
      picker_(editor_, host, background),
      clips_(library, host, background),
      keeper_(editor_, host, background),
      switches_(switches, background) {}

void Overlay::handle(Input input) {
  input.position = input.position * (host_->view().scale / scale());
  const KeyBinding* const binding = binding_for(input);
  const bool has_controls =
      is_showing() || ((offers_button_ || is_exporting()) && input.is_of_pointer());
  const bool for_controls = has_controls && (binding == nullptr || !binding->control);
  if (input.type == Input::Type::file_dropped) {
    editor_.take_file(input.text);
  } else if ((!for_controls || !pass(unseen_, &input)) && binding != nullptr) {
    perform(binding->action);
  }
  // A field that has just lost the keyboard hands in its text before anything else happens.
  if (!ui_.typing.id.empty() && ui_.typing.id != ui_.focused()) pass(unseen_, nullptr);

  const bool steps =
      input.type == Input::Type::key_pressed && (input.key == Key::left || input.key == Key::right);
  sync(!ui_.held().empty() ? ui_.held() : steps ? ui_.focused() : ui_.typing.id);
}

bool Overlay::update(Nanos now) {
  switches_.update(open_ && page_ == Page::scene, now);
  if (quitting_) quit();
  const std::array news{std::exchange(is_new_, false), picker_.update(), editor_.update(),
                        keeper_.update()};
  const bool has_news = std::ranges::count(news, true) > 0;
  if (has_news) sync();
  return clips_.update() || has_news;
}

void Overlay::draw(DrawList& list) {
  if (is_showing() || offers_button_ || is_exporting()) pass(list, nullptr);
}

void Overlay::follow_library() {
  editor_.follow_library();
  thumbnails_.forget();
  read_presets();
}

void Overlay::offer_scene(const std::string& scene) {
  editor_.try_scene(scene);
  turn_to(Page::scene);
  set_open(true);
  sync();
}

void Overlay::end_trial() {
  editor_.end_trial();
  sync();
}

void Overlay::set_open(bool open) {
  open_ = open;
  if (!open) editor_.forget_refusals();
  show_dialog(Dialog::none);
}

double Overlay::scale() const {
  const View view = host_->view();
  const Vec2 pixels = to_vec2(view.pixels());
  return std::max(
      0.25, std::min({std::max(1.0, view.scale), pixels.x / panel_width, pixels.y / least_height}));
}

Rect Overlay::window() const {
  const Vec2 size = to_vec2(host_->view().pixels()) / scale();
  return {0, 0, ceil_to_int(size.x), ceil_to_int(size.y)};
}

int Overlay::covered() const { return open_ ? std::min(panel_width, window().width) : 0; }

std::optional<Rect> Overlay::room_for_scene() const {
  constexpr int least_width = 240;
  Rect room = window();
  cut_right(room, covered());
  if (!open_ || room.width < least_width) return std::nullopt;
  room = inset(room, theme::margin, theme::margin);
  return rect_at(round_to_point(to_vec2(room.corner()) * scale()),
                 round_to_size(to_vec2(room.size()) * scale()));
}

void Overlay::sync(const std::string& gesture) {
  using Attention = Editor::Attention;
  const bool is_on_look = page_ == Page::scene || page_ == Page::presets;
  editor_.attend(!open_       ? Attention::away
                 : is_on_look ? Attention::on_one_look
                              : Attention::in_panel);
  editor_.sync(gesture);
  if (std::exchange(preset_changes_, editor_.preset_changes()) == editor_.preset_changes()) return;
  thumbnails_.forget();
  read_presets();
}

void Overlay::read_presets() {
  presets_ = list_presets(editor_.schema());
  const auto& types = editor_.schema().catalog().types();
  std::ranges::stable_sort(presets_, {}, [&](const PresetInfo& preset) {
    return preset.built_in
               ? std::ranges::find(types, preset.scenes, &SceneType::name) - types.begin()
               : -1;
  });
}

void Overlay::request_quit() {
  if (editor_.draft().unsaved().empty()) return quit();
  show_dialog(Dialog::quit);
}

void Overlay::quit() {
  quitting_ = switches_.is_busy();
  if (!quitting_) host_->perform(Action::quit);
}

bool Overlay::pass(DrawList& list, const Input* input) {
  ui_.begin(list, scale(), input);
  ui_.enabled = dialog_ == Dialog::none;
  if (open_) {
    add_surround(list);
    add_panel({window().right() - covered(), 0, covered(), window().height});
  } else {
    if (offers_button_) add_button();
    if (is_exporting())
      add_progress(inset({window().right() - panel_width, window().height - 100, panel_width, 100},
                         theme::margin, theme::margin),
                   theme::radius);
  }
  // A dialog that the panel has just opened must not see the input that opened it.
  if (!ui_.enabled) add_dialog();
  const bool typing_is_gone =
      std::ranges::count(ui_.controls(), ui_.typing.id, &Ui::Control::id) == 0;
  if (typing_is_gone) ui_.typing = {};
  return ui_.end();
}

void Overlay::perform(Action action) {
  if (dialog_ == Dialog::quit && action != Action::back) return;
  switch (action) {
    case Action::settings: return set_open(!open_);
    case Action::next_scene: return editor_.next_scene();
    case Action::list_keys:
      return show_dialog(dialog_ == Dialog::help ? Dialog::none : Dialog::help);
    case Action::quit: return request_quit();
    case Action::next_page:
    case Action::previous_page: return step_page(action == Action::next_page ? 1 : -1);
    case Action::save: return save();
    case Action::undo:
    case Action::redo: return travel(action);
    case Action::move_focus: return;  // the controls do that, where there are any
    case Action::back:
      if (dialog_ != Dialog::none) return show_dialog(Dialog::none);
      if (open_) return set_open(false);
      if (host_->status().fullscreen) host_->perform(Action::fullscreen);
      return;
    case Action::take_control:
      if (!host_->composition().scenes().type().playable) return;
      set_open(false);
      [[fallthrough]];
    default: host_->perform(action);
  }
}

void Overlay::step_page(int way) {
  if (!open_ || dialog_ != Dialog::none) return;
  ui_.focus("page");
  pass(unseen_, nullptr);  // a field hands in its text
  turn_to(static_cast<Page>((static_cast<int>(page_) + way + page_count) % page_count));
}

void Overlay::turn_to(Page page) {
  page_ = page;
  ui_.scroll_to_top();
  if (page_ == Page::presets || page_ == Page::playlist) read_presets();
}

void Overlay::save() {
  // A field hands in its text as it loses the keyboard.
  const std::string focused = ui_.focused();
  ui_.focus("");
  pass(unseen_, nullptr);
  ui_.focus(focused);
  editor_.save();
}

void Overlay::travel(Action way) {
  if (dialog_ != Dialog::none) return;
  // What has been typed but not handed in is the latest thing to take back.
  if (std::exchange(ui_.typing, {}).changed) return;
  way == Action::undo ? editor_.undo() : editor_.redo();
}

void Overlay::show_dialog(Dialog dialog) {
  dialog_ = dialog;
  ui_.typing = {};
  constexpr std::array first_controls{"", "close-help", "clip:export", "quit:save"};
  ui_.focus(first_controls.at(static_cast<std::size_t>(dialog)));
}

void Overlay::add_button() {
  constexpr int width = 104;
  // Clear of the panel's close button, so that a double click there does not open it again.
  const Rect place{window().right() - theme::margin - theme::target - width, theme::gap + 4, width,
                   theme::target};
  if (button(ui_, place, {"open", "Settings"})) set_open(true);
}

/// So that the scene's edges can be seen, whatever its background.
void Overlay::add_surround(DrawList& list) {
  const auto room = room_for_scene();
  const Size pixels = host_->composition().context().view.pixels();
  if (!room || pixels == host_->view().pixels()) return;
  const Rect scene = rect_at(
      room->corner() + round_to_point((to_vec2(room->size()) - to_vec2(pixels)) / 2), pixels);
  const auto fill_around = [&](Rect outer, Rect inner, Color color) {
    list.fill(cut_top(outer, inner.y - outer.y), color);
    list.fill(cut_bottom(outer, outer.bottom() - inner.bottom()), color);
    list.fill(cut_left(outer, inner.x - outer.x), color);
    list.fill(cut_right(outer, outer.right() - inner.right()), color);
  };
  fill_around(rect_at({}, host_->view().pixels()), scene, theme::surround);
  fill_around(inset(scene, -1, -1), scene, theme::hovered);
}

void Overlay::add_progress(Rect card, int radius) {
  ui_.brush.box(card, radius, theme::card);
  clips_.add_progress(ui_, inset(card, theme::margin, (card.height - theme::target) / 2));
}

void Overlay::add_panel(Rect panel) {
  constexpr int action_height = 52;
  ui_.brush.box(panel, 0, theme::panel);
  ui_.brush.box({panel.x, 0, 1, panel.height}, 0, theme::control);
  const Rect header = cut_top(panel, theme::target + 2 * theme::gap + 4);
  const Rect footer = cut_bottom(panel, action_height + theme::target + 3 * theme::gap + 4);
  const Rect progress = cut_bottom(panel, is_exporting() ? theme::target + 2 * theme::gap : 0);
  add_tabs({header.x + theme::margin, theme::gap + 4, header.width - theme::margin - theme::gap,
            theme::target});
  add_page(panel);
  if (!progress.empty()) add_progress(progress, 0);
  ui_.brush.box(footer, 0, theme::card);
  Rect room = inset(footer, theme::margin, theme::gap);
  add_actions(cut_top(room, action_height));
  cut_top(room, theme::gap);
  add_saving(cut_top(room, theme::target));
}

void Overlay::add_tabs(Rect line) {
  static const std::array<std::string, page_count> titles{"Scene", "Presets", "Playlist", "Clock",
                                                          "More"};
  const Rect close = cut_right(line, theme::target);
  cut_right(line, theme::gap);
  if (const auto page = segments(ui_, "page", line, titles, static_cast<int>(page_)))
    turn_to(static_cast<Page>(*page));
  if (button(ui_, close, {"close", "", "close", Emphasis::flat})) set_open(false);
}

void Overlay::add_page(Rect viewport) {
  const auto clipping = ui_.brush.clip(viewport);
  Form form{ui_, editor_, *host_, picker_, thumbnails_, inset(viewport, theme::margin + 4, 0)};
  form.page.y = ui_.begin_scroll(viewport);
  switch (page_) {
    case Page::scene: scene_page(form, switches_); break;
    case Page::presets: presets_page_.add(form, presets_); break;
    case Page::playlist: playlist_page(form, presets_); break;
    case Page::clock: clock_page(form); break;
    case Page::more: more_page(form); break;
  }
  ui_.end_scroll(form.page.y + theme::margin);
}

void Overlay::add_actions(Rect line) {
  const Status status = host_->status();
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
  for (auto [action, look] : actions) {
    look.emphasis = Emphasis::flat;
    if (button(ui_, column_of(line, index++, count), look)) host_->perform(action);
  }
  if (button(ui_, column_of(line, index, count),
             {"export-clip", "Video", "clip", Emphasis::flat, !is_exporting()}))
    show_dialog(Dialog::clip);
}

void Overlay::add_saving(Rect line) {
  Draft& draft = editor_.draft();
  const bool pending = draft.has_pending();
  const bool unsaved = !draft.unsaved().empty();
  const bool offers_apply = pending || !draft.live();
  int index = 0;
  const auto place = [&] { return column_of(line, index++, offers_apply ? 5 : 4, theme::gap); };
  if (button(ui_, place(), {"undo", "Undo", "", Emphasis::normal, editor_.can_undo()}))
    editor_.undo();
  if (button(ui_, place(), {"redo", "Redo", "", Emphasis::normal, editor_.can_redo()}))
    editor_.redo();
  if (button(ui_, place(), {"revert", "Revert", "", Emphasis::normal, pending || unsaved}))
    editor_.revert();
  if (offers_apply && button(ui_, place(), {"apply", "Apply", "", Emphasis::strong, pending}))
    draft.apply();
  if (button(ui_, place(),
             {"save", "Save", "", unsaved && !pending ? Emphasis::strong : Emphasis::normal}))
    editor_.save();
}

void Overlay::add_dialog() {
  ui_.enabled = true;
  if (dialog_ == Dialog::help && help_dialog(ui_, window())) show_dialog(Dialog::none);
  if (dialog_ == Dialog::clip && clips_.add_dialog(ui_, window(), editor_.applied())) {
    show_dialog(Dialog::none);
    ui_.focus("export-clip");
  }
  if (dialog_ != Dialog::quit) return;
  const QuitAnswer answer = quit_dialog(ui_, window());
  if (answer == QuitAnswer::none) return;
  show_dialog(Dialog::none);
  if (answer == QuitAnswer::discard || (answer == QuitAnswer::save && editor_.save())) quit();
}

}  // namespace lull
