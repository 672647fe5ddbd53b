#include "app/overlay/notices.hpp"

#include "app/overlay/theme.hpp"
#include "engine/core/math.hpp"
#include "engine/core/text.hpp"

namespace lull {

void Notices::post(const std::string& message, Nanos now) {
  constexpr std::size_t most_at_once = 3;
  const std::string text = printable(message);
  std::erase_if(notices_, [&](const Notice& notice) { return notice.message == text; });
  if (notices_.size() == most_at_once) notices_.pop_back();
  notices_.push_front(
      {text, now + to_nanos(std::min(12.0, 2 + 0.04 * static_cast<double>(text.size())))});
}

bool Notices::update(Nanos now) {
  const bool any = !notices_.empty();
  std::erase_if(notices_, [&](const Notice& notice) { return notice.until <= now; });
  return any;
}

void Notices::draw(DrawList& list, double scale, Nanos now, int covered) {
  constexpr int widest = 640;
  constexpr int narrowest = 280;
  constexpr Point padding{theme::margin, 12};
  constexpr double fade_seconds = 0.5;
  brush_.begin(list, scale);
  Size room = round_to_size(to_vec2(list.canvas()) / scale);
  room.width = std::max(room.width - covered, std::min(room.width, narrowest));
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

}  // namespace lull
