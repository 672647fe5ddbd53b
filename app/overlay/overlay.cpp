#include "app/overlay/overlay.hpp"

#include <array>

#include "app/overlay/dialogs.hpp"
#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"

namespace lull {

namespace {

constexpr int panel_width = 440;
constexpr int least_height = 460;

}  // namespace

Overlay::Overlay(SceneLibrary& library, const Origin& origin, OverlayHost& host, AssetCache& assets,
                 Background& background, const Switches& switches)
    : host_(&host),
      editor_(library, origin, host, assets),
      ui_(assets),
      thumbnails_(library, background),
      switches_(switches, background) {}

void Overlay::handle(Input input) {
  input.position = input.position * (host_->composition().context().view.scale / scale());
  const bool for_controls = is_showing() || (offers_button_ && input.is_of_pointer());
  if (input.type == Input::Type::file_dropped) {
    editor_.take_file(input.text);
  } else if (!for_controls || !pass(unseen_, &input)) {
    if (const KeyBinding* binding = binding_for(input)) perform(binding->action);
  }
  // A field that has just lost the keyboard hands in its text before anything else happens.
  if (!ui_.typing.id.empty() && ui_.typing.id != ui_.focused()) pass(unseen_, nullptr);
  editor_.sync();
}

void Overlay::update(Nanos now) {
  switches_.update(open_ && page_ == Page::scene, now);
  if (quitting_) quit();
}

void Overlay::draw(DrawList& list) {
  if (is_showing() || offers_button_) pass(list, nullptr);
}

void Overlay::follow_library(const std::string& scene) {
  editor_.follow_library();
  thumbnails_.forget(scene_tile(scene));
}

void Overlay::offer_scene(const std::string& scene) {
  editor_.try_scene(scene);
  page_ = Page::scene;
  ui_.scroll_to_top();
  set_open(true);
}

void Overlay::set_open(bool open) {
  open_ = open;
  if (!open) editor_.forget_refusals();
  show_dialog(Dialog::none);
}

double Overlay::scale() const {
  const View& view = host_->composition().context().view;
  const Vec2 pixels = to_vec2(view.pixels());
  return std::max(
      0.25, std::min({std::max(1.0, view.scale), pixels.x / panel_width, pixels.y / least_height}));
}

Rect Overlay::window() const {
  const Vec2 size = to_vec2(host_->composition().context().view.pixels()) / scale();
  return {0, 0, ceil_to_int(size.x), ceil_to_int(size.y)};
}

int Overlay::covered() const { return open_ ? std::min(panel_width, window().width) : 0; }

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
    add_panel({window().right() - covered(), 0, covered(), window().height});
  } else if (offers_button_) {
    add_button();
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

void Overlay::show_dialog(Dialog dialog) {
  dialog_ = dialog;
  ui_.typing = {};
  ui_.focus(dialog == Dialog::quit ? "quit:save" : dialog == Dialog::help ? "close-help" : "");
}

void Overlay::add_button() {
  constexpr int width = 104;
  // Clear of the panel's close button, so that a double click there does not open it again.
  const Rect place{window().right() - theme::margin - theme::target - width, theme::gap + 4, width,
                   theme::target};
  if (button(ui_, place, {"open", "Settings"})) set_open(true);
}

void Overlay::add_panel(Rect panel) {
  constexpr int action_height = 52;
  ui_.brush.box(panel, 0, theme::panel);
  ui_.brush.box({panel.x, 0, 1, panel.height}, 0, theme::control);
  const Rect header = cut_top(panel, theme::target + 2 * theme::gap + 4);
  const Rect footer = cut_bottom(panel, action_height + theme::target + 3 * theme::gap + 4);
  add_tabs({header.x + theme::margin, theme::gap + 4, header.width - theme::margin - theme::gap,
            theme::target});
  add_page(panel);
  ui_.brush.box(footer, 0, theme::card);
  Rect room = inset(footer, theme::margin, theme::gap);
  add_actions(cut_top(room, action_height));
  cut_top(room, theme::gap);
  add_saving(cut_top(room, theme::target));
}

void Overlay::add_tabs(Rect line) {
  static const std::array<std::string, 4> titles{"Scene", "Presets", "General", "Insight"};
  const Rect close = cut_right(line, theme::target);
  cut_right(line, theme::gap);
  if (const auto page = segments(ui_, "page", line, titles, static_cast<int>(page_))) {
    page_ = static_cast<Page>(*page);
    ui_.scroll_to_top();
    if (page_ == Page::presets) presets_.refresh(editor_.schema());
  }
  if (button(ui_, close, {"close", "", "close", Emphasis::flat})) set_open(false);
}

void Overlay::add_page(Rect viewport) {
  const auto clipping = ui_.brush.clip(viewport);
  Form form{ui_, editor_, *host_, inset(viewport, theme::margin + 4, 0)};
  form.page.y = ui_.begin_scroll(viewport);
  switch (page_) {
    case Page::scene: scene_page(form, thumbnails_, switches_); break;
    case Page::presets: presets_.add(form, thumbnails_); break;
    case Page::general: general_page(form); break;
    case Page::insight: insight_page(form); break;
  }
  ui_.end_scroll(form.page.y + theme::margin);
}

void Overlay::add_actions(Rect line) {
  const Status status = host_->status();
  const std::array<std::pair<Action, Button>, 5> actions{{
      {Action::pause,
       {"pause", status.paused ? "Resume" : "Pause", status.paused ? "play" : "pause"}},
      {Action::reset, {"reset", "Reset", "undo"}},
      {Action::fullscreen,
       {"fullscreen", status.fullscreen ? "Window" : "Fullscreen", "fullscreen"}},
      {Action::preview, {"preview", "Preview", "monitor"}},
      {Action::save_picture, {"save-picture", "Save picture", "camera"}},
  }};
  int index = 0;
  for (auto [action, look] : actions) {
    look.emphasis = Emphasis::flat;
    if (button(ui_, column_of(line, index++, actions.size()), look)) host_->perform(action);
  }
}

void Overlay::add_saving(Rect line) {
  Draft& draft = editor_.draft();
  const Rect live = cut_left(line, 88);
  cut_left(line, theme::margin);
  ui_.brush.text("Live", inset(live, 4, 0), body_text, theme::text);
  if (toggle(ui_, "live", live, draft.live())) draft.set_live(!draft.live());

  const bool pending = draft.has_pending();
  const bool unsaved = !draft.unsaved().empty();
  const auto place = [&](int index) { return column_of(line, index, 3, theme::gap); };
  if (button(ui_, place(0), {"revert", "Revert", "", Emphasis::normal, pending || unsaved}))
    editor_.revert();
  if (button(ui_, place(1), {"apply", "Apply", "", Emphasis::strong, pending})) draft.apply();
  if (button(ui_, place(2),
             {"save", "Save", "", unsaved && !pending ? Emphasis::strong : Emphasis::normal})) {
    editor_.save();
  }
}

void Overlay::add_dialog() {
  ui_.enabled = true;
  if (dialog_ == Dialog::help && help_dialog(ui_, window())) show_dialog(Dialog::none);
  if (dialog_ != Dialog::quit) return;
  const QuitAnswer answer = quit_dialog(ui_, window());
  if (answer == QuitAnswer::none) return;
  show_dialog(Dialog::none);
  if (answer == QuitAnswer::discard || (answer == QuitAnswer::save && editor_.save())) quit();
}

}  // namespace lull
