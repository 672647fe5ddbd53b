#include "app/overlay/ui.hpp"

#include <utility>

#include "app/overlay/theme.hpp"

namespace lull {

void Ui::begin(DrawList& list, double scale, const Input* input) {
  brush.begin(list, scale);
  input_ = input;
  had_input_ = input != nullptr;
  enabled = true;
  controls_.clear();
  if (input != nullptr) follow_pointer(*input);
}

bool Ui::end() {
  if (input(Input::Type::pointer_released) != nullptr) {
    drag_ = Drag::none;
    held_.clear();
  }
  if (input(Input::Type::pointer_pressed) != nullptr) focus_ = held_;
  if (const Input* wheel = input(Input::Type::wheel_turned)) {
    scroll_by(round_to_int(-wheel->wheel * 2 * theme::target));
  }
  // If the focused control has gone, another takes over. Otherwise typing would trigger shortcuts.
  focus_index_ = std::min(focus_index_, static_cast<int>(controls_.size()) - 1);
  if (keyboard_used_ && focus_index_ >= 0 &&
      std::ranges::count(controls_, focus_, &Control::id) == 0)
    focus_ = controls_[focus_index_].id;
  navigate();
  const bool was_used = had_input_ && input_ == nullptr;
  input_ = nullptr;
  return was_used;
}

Interaction Ui::control(const std::string& id, Rect area, std::span<const std::string> parts) {
  if (!enabled) return {};
  const bool under = contains(in_viewport_ ? intersection(area, viewport_) : area, pointer_);
  Interaction interaction{.hovered = under && (drag_ == Drag::none || held_ == id)};
  interaction.pressed = under && input(Input::Type::pointer_pressed) != nullptr;
  if (interaction.pressed) held_ = id;
  interaction.focused = focus_ == id;
  interaction.dragged = held_ == id && drag_ == Drag::control;
  interaction.clicked = held_ == id && under && input(Input::Type::pointer_released) != nullptr;
  const bool keyed =
      interaction.focused && typing.id != id && (take_key(Key::enter) || take_key(Key::space));
  interaction.activated = interaction.clicked || keyed;
  if (interaction.focused) focus_index_ = static_cast<int>(controls_.size());
  controls_.push_back({id, area, in_viewport_, {parts.begin(), parts.end()}});
  return interaction;
}

const Input* Ui::input(Input::Type type) const {
  return input_ != nullptr && input_->type == type ? input_ : nullptr;
}

bool Ui::take_key(Key key) {
  const Input* press = input(Input::Type::key_pressed);
  if (press == nullptr || press->key != key) return false;
  use_input();
  keyboard_used_ = true;
  return true;
}

int Ui::begin_scroll(Rect viewport) {
  viewport_ = viewport;
  in_viewport_ = true;
  content_height_ += std::exchange(growth_, 0);
  scroll_by(std::exchange(owed_scroll_, 0));
  return viewport.y - scroll_;
}

void Ui::end_scroll(int content_bottom) {
  in_viewport_ = false;
  content_height_ = content_bottom + scroll_ - viewport_.y;
  if (content_height_ <= viewport_.height) return;
  const auto shrunk = [&](int length) { return length * viewport_.height / content_height_; };
  brush.box({viewport_.right() - 10, viewport_.y + shrunk(scroll_), 4, shrunk(viewport_.height)}, 2,
            theme::track);
}

void Ui::keep_place_below(int growth) {
  growth_ += growth;
  owed_scroll_ += growth;
}

void Ui::make_room_below(Rect area) {
  owed_scroll_ += std::max(0, area.y - viewport_.y - viewport_.height / 3);
}

void Ui::focus(const std::string& id) {
  focus_ = id;
  focus_index_ = -1;
}

/// As on a touch screen, a drag that starts vertically scrolls. Any other drag goes to the control.
void Ui::follow_pointer(const Input& input) {
  using Type = Input::Type;
  constexpr int slack = 6;
  if (!input.is_of_pointer()) return;
  const Point before = std::exchange(pointer_, round_to_point(input.position));
  if (input.type == Type::pointer_pressed) {
    const bool on_bar =
        contains(viewport_, pointer_) && pointer_.x >= viewport_.right() - theme::margin;
    drag_ = on_bar ? Drag::scrollbar : Drag::undecided;
    drag_may_scroll_ = contains(viewport_, pointer_);
    pressed_at_ = pointer_;
    held_.clear();
    keyboard_used_ = false;
    return;
  }
  const Point way = pointer_ - pressed_at_;
  if (drag_ == Drag::undecided && std::max(std::abs(way.x), std::abs(way.y)) > slack) {
    const bool scrolls = std::abs(way.y) > std::abs(way.x) && drag_may_scroll_;
    drag_ = scrolls ? Drag::content : Drag::control;
    if (scrolls) held_.clear();
  }
  const int down = pointer_.y - before.y;
  if (drag_ == Drag::content) scroll_by(-down);
  if (drag_ == Drag::scrollbar) scroll_by(down * content_height_ / std::max(1, viewport_.height));
}

void Ui::navigate() {
  const Input* press = input(Input::Type::key_pressed);
  if (press == nullptr || controls_.empty()) return;
  const int page = viewport_.height - theme::target;
  if (take_key(Key::tab)) move_focus(index_after(focus_index_, press->shift ? -1 : 1));
  if (take_key(Key::right)) move_focus(index_after(focus_index_, 1));
  if (take_key(Key::left)) move_focus(index_after(focus_index_, -1));
  if (take_key(Key::down)) move_focus(index_in_next_row(1));
  if (take_key(Key::up)) move_focus(index_in_next_row(-1));
  if (take_key(Key::page_down)) scroll_by(page);
  if (take_key(Key::page_up)) scroll_by(-page);
}

int Ui::index_after(int index, int way) const {
  const auto count = static_cast<int>(controls_.size());
  return ((index < 0 && way < 0 ? 0 : index) + way + count) % count;
}

/// The control in the row above or below whose left edge is nearest to the focused control's.
int Ui::index_in_next_row(int way) const {
  int index = index_after(focus_index_, way);
  if (focus_index_ < 0) return index;
  const Rect from = controls_[focus_index_].area;
  while (index != focus_index_ && controls_[index].area.y == from.y)
    index = index_after(index, way);
  const auto distance = [&](int i) { return std::abs(controls_[i].area.x - from.x); };
  for (int next = 0; controls_[next = index_after(index, way)].area.y == controls_[index].area.y &&
                     distance(next) < distance(index);)
    index = next;
  return index;
}

void Ui::move_focus(int index) {
  focus_index_ = index;
  const Control& next = controls_[focus_index_];
  focus_ = next.id;
  if (!next.scrolls) return;
  // Scroll a little further than the control needs, so that its label can be seen too.
  reveal(inset(next.area, 0, -2 * theme::target));
}

void Ui::reveal(Rect area) {
  scroll_by(std::max(0, area.bottom() - viewport_.bottom()) - std::max(0, viewport_.y - area.y));
}

void Ui::scroll_by(int distance) {
  scroll_ = std::clamp(scroll_ + distance, 0, std::max(0, content_height_ - viewport_.height));
}

}  // namespace lull
