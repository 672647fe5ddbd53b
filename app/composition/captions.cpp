#include "app/composition/captions.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/os/locale.hpp"
#include "app/os/system.hpp"
#include "engine/core/math.hpp"
#include "engine/draw/resizing.hpp"

namespace lull {
namespace {

/// Dark enough in the middle that words can be read over any scene, with no edge to be seen.
Bitmap shadow_behind(Size words, int feather) {
  const Size size{words.width + 2 * feather, words.height + 2 * feather};
  const auto depth = [&](int at, int length) {
    return smoothstep(0, 1.25 * feather, std::min(at, length - 1 - at));
  };
  return generate(size, [&](int x, int y) {
    return premultiplied(faded(black, 0.82 * depth(x, size.width) * depth(y, size.height)));
  });
}

}  // namespace

std::string clock_text(const std::tm& time, ClockStyle style) {
  if (style == ClockStyle::hours_24) return fmt::format("{:02}:{:02}", time.tm_hour, time.tm_min);
  const std::string digits = fmt::format("{}:{:02}", (time.tm_hour + 11) % 12 + 1, time.tm_min);
  const auto [mark, leads] = os::day_half(time);
  if (mark.empty()) return digits + (time.tm_hour < 12 ? " am" : " pm");
  return leads ? mark + " " + digits : digits + " " + mark;
}

Captions::Captions(const General& general, const View& view, Art& art)
    : art_(&art),
      canvas_(view.pixels()),
      clock_(general.clock),
      date_(general.date),
      caption_(art.drawable(general.caption, "", "the caption leaves it out")) {}

void Captions::draw(DrawList& list, std::time_t now, Vec2 place) {
  if (!shows_anything()) return;
  if (std::exchange(baked_minute_, now / 60) != now / 60) bake(os::local_time(now));
  const Vec2 room = to_vec2(canvas_) - to_vec2(words_.size());
  const Vec2 centre = to_vec2(words_.size()) / 2 + Vec2{room.x * place.x, room.y * place.y};
  draw_centred(list, shadow_, centre, white, Blend::over);
  draw_centred(list, words_, centre, faded(white, 0.94), Blend::over);
}

void Captions::bake(const std::tm& time) {
  const double unit = std::min(canvas_.width, canvas_.height);
  std::vector<Bitmap> lines;
  const auto add = [&](const std::string& text, double px) {
    auto [line, emoji] = art_->text(text, std::max(6, round_to_int(px)), "");
    if (line.empty()) return;
    paint_over(line, emoji, {});
    const double fit = std::min(1.0, 0.8 * canvas_.width / line.width());
    lines.push_back(resized(line, round_to_size(to_vec2(line.size()) * fit)));
  };
  if (clock_ != ClockStyle::off)
    add(art_->drawable(clock_text(time, clock_), "", "the clock leaves it out"), unit * 0.13);
  if (date_)
    add(art_->drawable(os::date_in_words(time), "", "the date leaves it out"), unit * 0.032);
  add(caption_, unit * 0.044);

  const int gap = round_to_int(unit * 0.028);
  Size size{0, 0};
  for (const Bitmap& line : lines) {
    size = {std::max(size.width, line.width()),
            size.height + line.height() + (size.height > 0 ? gap : 0)};
  }
  Bitmap block(size);
  int y = 0;
  for (const Bitmap& line : lines) {
    paste(block, line, {(size.width - line.width()) / 2, y});
    y += line.height() + gap;
  }
  words_ = Sprite(block);
  shadow_ = Sprite(shadow_behind(size, lines.empty() ? 0 : ceil_to_int(unit * 0.09)));
}

}  // namespace lull
