#include "app/overlay/overlay.hpp"

#include <array>
#include <utility>

#include "app/overlay/photo_actions.hpp"
#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"
#include "engine/core/unicode.hpp"

namespace lull {
namespace {

constexpr int panel_width = 440;
constexpr int least_height = 460;

std::string what_is_unsaved(const Draft& draft) {
  std::vector<std::string> titles;
  if (!draft.unsaved().empty()) titles.emplace_back("every place");
  const auto [before, after] = draft.unsaved_parts();
  for (const Parts* parts : {&before, &after}) {
    for (const Part& part : *parts) {
      const bool is_same = std::ranges::count(before, part) == std::ranges::count(after, part);
      const std::string title = part.kind() == PartKind::hours ? "the schedule" : title_of(part);
      if (!is_same && std::ranges::count(titles, title) == 0) titles.push_back(title);
    }
  }
  return "They are for " + (titles.empty() ? "the schedule" : join(titles, " and ")) + ".";
}

}  // namespace

Overlay::Overlay(SceneLibrary& library, const SettingsOrigin& origin, OverlayHost& host,
                 Assets& assets, Background& background, const Switches& switches,
                 desktop::Trash trash)
    : files_(library, origin, std::move(trash)),
      editor_(files_, origin.configuration, host, assets, background),
      bench_{host, background, files_, editor_, assets.library, next_question_},
      ui_(assets.tools()),
      panel_(ui_, bench_, saver_, clips_, switches) {}

void Overlay::handle(Input input) {
  input.position = input.position * (bench_.host.view().scale / scale());
  const KeyBinding* const binding = binding_for(input);
  const bool has_controls =
      is_showing() || ((offers_button_ || is_exporting()) && input.is_of_pointer());
  const bool for_controls =
      has_controls && (binding == nullptr || !(binding->control || is_for_photos(*binding)));
  if (input.type == Input::Type::file_dropped) {
    panel_.take_dropped(input.text);
  } else if ((!for_controls || !pass(unseen_, &input)) && binding != nullptr) {
    perform(binding->action);
  }
  // A text field that has just lost the focus reports its text only when laid out once more.
  if (!ui_.typing.id.empty() && ui_.typing.id != ui_.focused()) pass(unseen_, nullptr);

  const bool steps =
      input.type == Input::Type::key_pressed && (input.key == Key::left || input.key == Key::right);
  sync(!ui_.held().empty() ? ui_.held() : steps ? ui_.focused() : ui_.typing.id);
}

bool Overlay::update(Nanos now) {
  const std::array changes{is_new_, panel_.update(open_, now), editor_.update(), saver_.update()};
  is_new_ = false;
  bool has_changed = std::ranges::count(changes, true) > 0;
  if (next_question_ && dialog_ == Dialog::none) {
    ask(*std::exchange(next_question_, std::nullopt));
    has_changed = true;
  }
  if (has_changed) sync();
  if (quitting_) quit();
  return clips_.update() || has_changed;
}

void Overlay::draw(DrawList& list) {
  if (is_showing() || offers_button_ || is_exporting()) pass(list, nullptr);
}

void Overlay::follow_library() {
  editor_.follow_library();
  sync();
}

std::vector<std::string> Overlay::errors_in_file() const {
  std::error_code unknown;
  const bool exists = fs::exists(files_.settings_file().value_or(""), unknown);
  return exists ? files_.read_settings_file().value_or(SettingsSource()).errors
                : std::vector<std::string>();
}

void Overlay::offer_scene(const std::string& scene) {
  editor_.chooser().start_trial(scene);
  editor_.sync();
  panel_.show_page(Page::scene);
  set_open(true);
  sync();
}

void Overlay::end_trial() {
  editor_.chooser().end_trial();
  sync();
}

void Overlay::set_open(bool open) {
  open_ = open;
  if (!open) {
    editor_.errors().clear();
    editor_.select({editor_.selection().where});
    editor_.preview_present();
  }
  dialog_ = Dialog::none;
  ui_.typing = {};
  ui_.focus("");
}

double Overlay::scale() const {
  const View view = bench_.host.view();
  const Vec2 pixels = to_vec2(view.pixels());
  return std::max(
      0.25, std::min({std::max(1.0, view.scale), pixels.x / panel_width, pixels.y / least_height}));
}

Rect Overlay::window() const {
  const Vec2 size = to_vec2(bench_.host.view().pixels()) / scale();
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
  editor_.chooser().set_location(open_ ? panel_.location() : UserLocation::away);
  editor_.sync(gesture);
  if (files_version_ == files_.version()) return;
  files_version_ = files_.version();
  panel_.read_looks_again();
}

void Overlay::request_quit() {
  if (!editor_.draft().has_unsaved()) return quit();
  const auto save_and_quit = [this] { saver_.save([this] { quit(); }); };
  if (saver_.is_busy()) return save_and_quit();
  ask({"Save your changes?",
       what_is_unsaved(editor_.draft()) + " Otherwise Lull starts without them next time.",
       {{"quit:cancel", "Cancel"},
        {"quit:discard", "Don't save", [this] { quit(); }},
        {"quit:save", "Save and quit", save_and_quit}},
       2});
}

void Overlay::quit() {
  quitting_ = panel_.is_busy() || saver_.is_busy();
  if (!quitting_) bench_.host.perform(Action::quit);
}

bool Overlay::pass(DrawList& list, const Input* input) {
  ui_.begin(list, scale(), input);
  ui_.enabled = dialog_ == Dialog::none;
  if (open_) {
    add_surround(list);
    const Panel::Wish wish =
        panel_.add({window().right() - covered(), 0, covered(), window().height});
    if (wish == Panel::Wish::close) set_open(false);
    if (wish == Panel::Wish::export_clip) show_dialog(Dialog::clip);
  } else {
    if (offers_button_) add_button();
    if (is_exporting())
      clips_.add_progress(
          ui_,
          inset({window().right() - panel_width, window().height - 100, panel_width, 100},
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

/// After a click on a tile, Left and Right are for the photos. They move the focus once that shows.
bool Overlay::is_for_photos(const KeyBinding& binding) const {
  const bool steps =
      binding.action == Action::previous_photo || binding.action == Action::next_photo;
  const std::string& focused = ui_.focused();
  const bool is_on_tile =
      focused.empty() || focused.starts_with("show:") || focused.starts_with("preset:");
  return steps && dialog_ == Dialog::none && is_on_tile && !ui_.focus_is_shown() &&
         ui_.typing.id.empty() && shows_photos(bench_);
}

void Overlay::perform(Action action) {
  if (dialog_ == Dialog::question && action != Action::back) return;
  switch (action) {
    case Action::settings: return set_open(!open_);
    case Action::next_scene: return editor_.chooser().next();
    case Action::list_keys:
      return show_dialog(dialog_ == Dialog::help ? Dialog::none : Dialog::help);
    case Action::quit: return request_quit();
    case Action::next_page:
    case Action::previous_page: return step_page(action == Action::next_page ? 1 : -1);
    case Action::save: return save();
    case Action::undo:
    case Action::redo: return undo_or_redo(action);
    case Action::previous_photo: return step_photos(bench_, -1);
    case Action::next_photo: return step_photos(bench_, 1);
    case Action::hide_photo: return hide_photo(bench_);
    case Action::move_focus: return;  // `Ui` moves the focus itself
    case Action::back:
      if (dialog_ != Dialog::none) return show_dialog(Dialog::none);
      if (open_) return set_open(false);
      if (bench_.host.status().fullscreen) bench_.host.perform(Action::fullscreen);
      return;
    case Action::take_control:
      if (!bench_.host.composition().scenes().type().playable) return;
      set_open(false);
      [[fallthrough]];
    default: bench_.host.perform(action);
  }
}

void Overlay::step_page(int way) {
  if (!open_ || dialog_ != Dialog::none) return;
  ui_.focus("page");
  pass(unseen_, nullptr);  // so that a field that had the focus reports its text
  panel_.step_page(way);
}

void Overlay::save() {
  // A field reports its text on losing the focus, so take the focus away for one pass.
  const std::string focused = ui_.focused();
  Ui::Typing typing = ui_.typing;
  typing.changed = false;
  typing.first_text = typing.edit.text();
  ui_.focus("");
  pass(unseen_, nullptr);
  ui_.focus(focused);
  ui_.typing = std::move(typing);
  saver_.save();
}

void Overlay::undo_or_redo(Action way) {
  if (dialog_ != Dialog::none) return;
  // Text that was typed but not yet reported is the latest change, so undo only drops that.
  const bool was_typing = ui_.typing.changed;
  ui_.typing = {};
  if (was_typing) return;
  way == Action::undo ? editor_.undo() : editor_.redo();
}

void Overlay::ask(Question question) {
  quitting_ = false;
  question_ = std::move(question);
  show_dialog(Dialog::question);
}

void Overlay::show_dialog(Dialog dialog) {
  if (dialog_ == Dialog::none) focus_before_dialog_ = ui_.focused();
  dialog_ = dialog;
  switch (dialog) {
    case Dialog::none: return ui_.focus(focus_before_dialog_);
    case Dialog::help: return ui_.focus("close-help");
    case Dialog::clip: return ui_.focus(clips_.prepare() ? "clip:export" : "clip:close");
    case Dialog::question: return ui_.focus(question_.answers.at(question_.safe_answer).id);
  }
}

void Overlay::add_button() {
  constexpr int width = 104;
  // Avoid the place of the panel's close button, or a double click there would reopen the panel.
  const Rect place{window().right() - theme::margin - theme::target - width, theme::gap + 4, width,
                   theme::target};
  if (button(ui_, place, {"open", "Settings"})) set_open(true);
}

/// Frames the shrunken scene, so that its edges can be seen whatever its background.
void Overlay::add_surround(DrawList& list) {
  const auto room = room_for_scene();
  const Size pixels = bench_.host.composition().context().view.pixels();
  if (!room || pixels == bench_.host.view().pixels()) return;
  const Rect scene = rect_at(
      room->corner() + round_to_point((to_vec2(room->size()) - to_vec2(pixels)) / 2), pixels);
  const auto fill_around = [&](Rect outer, Rect inner, Color color) {
    list.fill(cut_top(outer, inner.y - outer.y), color);
    list.fill(cut_bottom(outer, outer.bottom() - inner.bottom()), color);
    list.fill(cut_left(outer, inner.x - outer.x), color);
    list.fill(cut_right(outer, outer.right() - inner.right()), color);
  };
  fill_around(rect_at({}, bench_.host.view().pixels()), scene, theme::surround);
  fill_around(inset(scene, -1, -1), scene, theme::hovered);
  if (!bench_.host.composition().settings().off) return;
  const Rect beside_the_panel{0, 0, window().width - covered(), window().height};
  ui_.brush.text("Lull shows nothing here", beside_the_panel, body_text, theme::quiet,
                 Align::centre);
}

void Overlay::add_dialog() {
  ui_.enabled = true;
  if (dialog_ == Dialog::help && help_dialog(ui_, window())) show_dialog(Dialog::none);
  if (dialog_ == Dialog::clip && clips_.add_dialog(ui_, window())) show_dialog(Dialog::none);
  if (dialog_ != Dialog::question) return;
  const Question::Answer* answer = question_dialog(ui_, window(), question_);
  if (answer == nullptr) return;
  show_dialog(Dialog::none);
  try {
    if (const auto act = answer->act) act();
  } catch (const std::exception& error) {
    bench_.host.tell(with_capital(error.what()));
  }
}

}  // namespace lull
