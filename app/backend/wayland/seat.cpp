#include "app/backend/wayland/seat.hpp"

namespace lull::wayland {
namespace {

using Number = std::uint32_t;
using Type = Input::Type;

Seat& seat_at(void* data) { return *static_cast<Seat*>(data); }

Vec2 position_of(wl_fixed_t x, wl_fixed_t y) {
  return {wl_fixed_to_double(x), wl_fixed_to_double(y)};
}

}  // namespace

Seat::Seat(const Registry& registry, const Global& global, InputSink sink, FocusKeeper* focus,
           bool entry_is_exact)
    : name_(global.name),
      sink_(std::move(sink)),
      focus_(focus),
      entry_is_exact_(entry_is_exact),
      seat_(registry.bind<wl_seat>(global, wl_seat_interface, 4), wl_seat_destroy) {
  static constexpr wl_seat_listener listener{
      .capabilities = [](void* data, wl_seat*, Number all) { seat_at(data).follow_devices(all); },
      .name = ignore,
  };
  wl_seat_add_listener(seat_.get(), &listener, this);
}

void Seat::follow_devices(std::uint32_t capabilities) {
  const auto has = [&](wl_seat_capability device) { return (capabilities & device) != 0; };
  if (!has(WL_SEAT_CAPABILITY_POINTER)) pointer_.reset();
  if (!has(WL_SEAT_CAPABILITY_TOUCH)) touch_.reset();
  if (!has(WL_SEAT_CAPABILITY_KEYBOARD)) keyboard_.reset();
  if (has(WL_SEAT_CAPABILITY_POINTER) && !pointer_) take_pointer();
  if (has(WL_SEAT_CAPABILITY_TOUCH) && !touch_) take_touch();
  if (has(WL_SEAT_CAPABILITY_KEYBOARD) && !keyboard_) keyboard_.emplace(*seat_, sink_, *focus_);
}

void Seat::take_pointer() {
  static constexpr wl_pointer_listener listener{
      .enter =
          [](void* data, wl_pointer* pointer, Number serial, wl_surface* surface, wl_fixed_t x,
             wl_fixed_t y) {
            wl_pointer_set_cursor(pointer, serial, nullptr, 0, 0);
            seat_at(data).pointer_place_ = {surface, position_of(x, y)};
            if (seat_at(data).entry_is_exact_)
              seat_at(data).report(Type::pointer_moved, seat_at(data).pointer_place_);
          },
      .leave = [](void* data, auto...) { seat_at(data).buttons_.reset(); },
      .motion =
          [](void* data, wl_pointer*, Number, wl_fixed_t x, wl_fixed_t y) {
            seat_at(data).pointer_place_.position = position_of(x, y);
            seat_at(data).report(Type::pointer_moved, seat_at(data).pointer_place_);
          },
      .button =
          [](void* data, wl_pointer*, Number, Number, Number button, Number state) {
            const bool pressed = state == WL_POINTER_BUTTON_STATE_PRESSED;
            if (button < seat_at(data).buttons_.size()) seat_at(data).buttons_[button] = pressed;
            seat_at(data).report(pressed ? Type::pointer_pressed : Type::pointer_released,
                                 seat_at(data).pointer_place_);
          },
      .axis =
          [](void* data, wl_pointer*, Number, Number axis, wl_fixed_t length) {
            constexpr double notch = 10;
            const bool is_upright = axis == WL_POINTER_AXIS_VERTICAL_SCROLL;
            seat_at(data).sink_(nullptr,
                                {.type = Type::wheel_turned,
                                 .wheel = is_upright ? -wl_fixed_to_double(length) / notch : 0});
          },
  };
  pointer_ = {wl_seat_get_pointer(seat_.get()), wl_pointer_release};
  wl_pointer_add_listener(pointer_.get(), &listener, this);
}

/// A touch ends the saver at once, so only its start is reported.
void Seat::take_touch() {
  static constexpr wl_touch_listener listener{
      .down =
          [](void* data, wl_touch*, Number, Number, wl_surface* surface, int, wl_fixed_t x,
             wl_fixed_t y) {
            seat_at(data).report(Type::pointer_pressed, {surface, position_of(x, y)});
          },
      .up = ignore,
      .motion = ignore,
      .frame = ignore,
      .cancel = ignore,
  };
  touch_ = {wl_seat_get_touch(seat_.get()), wl_touch_release};
  wl_touch_add_listener(touch_.get(), &listener, this);
}

void Seat::report(Input::Type type, const Place& place) const {
  sink_(place.surface, {.type = type, .position = place.position});
}

}  // namespace lull::wayland
