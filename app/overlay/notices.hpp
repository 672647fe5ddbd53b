// Short messages that appear over the scene and fade by themselves.
#pragma once

#include <deque>

#include "app/overlay/brush.hpp"
#include "app/overlay/theme.hpp"
#include "app/script/place.hpp"
#include "engine/core/math.hpp"
#include "engine/core/text.hpp"
#include "engine/core/time.hpp"
#include "engine/core/wording.hpp"

namespace lull {

class Notices {
 public:
  explicit Notices(const Toolbox& tools) : brush_(tools) {}

  /// Shows the message. A longer one stays longer.
  void post(const std::string& message, Nanos now) {
    constexpr std::size_t most_at_once = 3;
    const std::string text = printable(message);
    std::erase_if(notices_, [&](const Notice& notice) { return notice.message == text; });
    if (notices_.size() == most_at_once) notices_.pop_back();
    notices_.push_front(
        {text, now + to_nanos(std::min(12.0, 2 + 0.04 * static_cast<double>(text.size())))});
  }

  /// Removes expired notices. Returns true if a redraw is needed: one is showing, or has just gone.
  bool update(Nanos now) {
    const bool any = !notices_.empty();
    std::erase_if(notices_, [&](const Notice& notice) { return notice.until <= now; });
    return any;
  }

  /// Draws the notices at the bottom left, clear of the `covered` logical pixels at the right. A
  /// script's `error` is drawn at the top left.
  void draw(DrawList& list, double scale, Nanos now, int covered, std::string_view error) {
    constexpr int narrowest = 280;
    constexpr double fade_seconds = 0.5;
    brush_.begin(list, scale);
    Size room = round_to_size(to_vec2(list.canvas()) / scale);
    room.width = std::max(room.width - covered, std::min(room.width, narrowest));
    if (!error.empty()) draw_error(error, room.width);
    int bottom = room.height - theme::margin;
    for (const Notice& notice : notices_) {
      const int width =
          std::min({brush_.width(notice.message, body_text), widest, room.width - 4 * padding.x});
      const int height = brush_.paragraph_height(notice.message, body_text, width);
      const Rect words{theme::margin + padding.x, bottom - padding.y - height, width, height};
      const Rect card = inset(words, -padding.x, -padding.y);
      const auto fading = brush_.fade(smoothstep(0, fade_seconds, to_seconds(notice.until - now)));
      brush_.box(card, theme::radius, theme::card);
      brush_.outline(card, theme::radius, 1, theme::hovered);
      brush_.paragraph(notice.message, words, body_text, theme::text);
      bottom = card.y - theme::gap;
    }
  }

 private:
  struct Notice {
    std::string message;
    Nanos until;
  };

  void draw_error(std::string_view error, int room) {
    constexpr int line = 28;
    const std::size_t place = script::length_of_place(error);
    const std::string_view cause = error.substr(place);
    const int width = std::min(widest, room - 4 * padding.x);
    const int height = brush_.paragraph_height(cause, body_text, width);
    Rect words{theme::margin + padding.x, theme::margin + padding.y, width, height + 2 * line};
    const Rect card = inset(words, -padding.x, -padding.y);
    brush_.box(card, theme::radius, theme::card);
    brush_.outline(card, theme::radius, 1, theme::danger);
    brush_.text(place > 0 ? replace_all(error.substr(0, place - 2), ".lua:", ".lua, line ")
                          : "The scene has stopped",
                cut_top(words, line), {body_text.px, Weight::bold}, theme::danger);
    brush_.paragraph(cause, cut_top(words, height), body_text, theme::text);
    brush_.text("Lull tries again as soon as you save.", words, small_text, theme::quiet);
  }

  static constexpr int widest = 640;
  static constexpr Point padding{theme::margin, 12};

  Brush brush_;
  std::deque<Notice> notices_;
};

}  // namespace lull
