#include "app/composition/captions.hpp"

#include <bitset>
#include <limits>
#include <utility>

#include "app/os/locale.hpp"
#include "app/os/system.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/math.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

// These lengths are shares of the canvas's shorter side.
constexpr double edge_margin = 0.04;
constexpr double longest_drift = 0.07;

int column_at(Position position) { return static_cast<int>(position) % 3; }
int row_at(Position position) { return static_cast<int>(position) / 3; }

/// The figures, after any whole days in smaller type.
WordLine time_left_line(std::int64_t left_s) {
  const std::int64_t days = left_s / seconds_a_day;
  const auto rest_s = static_cast<int>(left_s % seconds_a_day);
  if (days == 0) return {.text = clock_time(rest_s), .is_figures = true};
  return {.text = formatted("{:02}:{:02}:{:02}", rest_s / 3600, rest_s / 60 % 60, rest_s % 60),
          .is_figures = true,
          .mark = formatted("{} day{}", days, days == 1 ? "" : "s"),
          .mark_leads = true};
}

}  // namespace

WordLine clock_line(const std::tm& time, ClockStyle style, ClockFormat format) {
  const std::string rest = format == ClockFormat::seconds
                               ? formatted(":{:02}:{:02}", time.tm_min, time.tm_sec)
                               : formatted(":{:02}", time.tm_min);
  if (style == ClockStyle::hours_24)
    return {.text = formatted("{:02}{}", time.tm_hour, rest), .is_figures = true};
  const auto [mark, leads] = os::day_half(time);
  return {.text = formatted("{}{}", (time.tm_hour + 11) % 12 + 1, rest),
          .is_figures = true,
          .mark = !mark.empty()       ? mark
                  : time.tm_hour < 12 ? "am"
                                      : "pm",
          .mark_leads = leads && !mark.empty()};
}

std::string date_text(const std::tm& time, DateFormat format) {
  switch (format) {
    case DateFormat::words: return os::date_in_words(time);
    case DateFormat::weekday: return os::format_time("%A", time);
    case DateFormat::numbers: return os::format_time("%x", time);
    case DateFormat::iso: return os::format_time("%Y-%m-%d", time);
  }
  return {};
}

Captions::Captions(const General& general, const View& view, double headroom, Fonts& fonts)
    : fonts_(&fonts),
      general_(general),
      canvas_(view.pixels()),
      unit_(std::min(canvas_.width, canvas_.height)),
      top_(round_to_int(std::max(edge_margin * unit_, headroom * canvas_.height))) {
  general_.caption = trim(fonts.drawable(general.caption, "", "the caption leaves it out"));
  for (std::string* words : {&general_.countdown_before, &general_.countdown_zero})
    *words = trim(fonts.drawable(*words, "", "the countdown leaves it out"));
  const Position place = general.clock_position;
  const Color ink = general.clock_color;
  if (general.clock != ClockStyle::off)
    parts_.push_back({Subject::clock, place, general.clock_percent, ink, Weight::bold});
  if (general.date) {
    parts_.push_back({Subject::date, general.date_position.value_or(place), general.date_percent,
                      general.date_color.value_or(ink), Weight::regular});
  }
  if (!general_.caption.empty()) {
    parts_.push_back({Subject::caption, general.caption_position.value_or(place),
                      general.caption_percent, general.caption_color.value_or(ink),
                      general.caption_format});
  }
  if (general.countdown) {
    parts_.push_back({Subject::countdown, general.countdown_position.value_or(place),
                      general.countdown_percent.value_or(general.clock_percent),
                      general.countdown_color.value_or(ink), Weight::bold});
  }
  for (const Part& part : parts_) {
    cards_.try_emplace(part.position, room_at(part.position),
                       static_cast<Align>(column_at(part.position)), general.backdrop, fonts);
  }
}

void Captions::set_time(CaptionTime now) {
  lines_ = lines_at(now);
  for (auto [position, lines] : lines_) {
    // The names of days and months, and "am" or "pm", are in the user's language.
    for (WordLine& line : lines) {
      line.mark = fonts_->drawable(line.mark, "", "the clock leaves it out");
      if (!line.is_figures) line.text = fonts_->drawable(line.text, "", "the date leaves it out");
    }
    cards_.at(position).set(lines);
  }
}

void Captions::draw(DrawList& list, std::optional<Vec2> drift) const {
  for (const auto& [position, card] : cards_)
    card.draw(list, corner_of(position, card.size(), drift));
}

double Captions::rest_s(bool drifts) const {
  // At top speed a card would drift across its whole range in `crossing_s`. It is drawn at whole
  // pixels, so it needs no new frame until it has drifted by one.
  constexpr double crossing_s = 80;
  constexpr double ticking_s = 0.1;
  double rest = std::numeric_limits<double>::infinity();
  if (drifts && !cards_.empty()) rest = crossing_s / (longest_drift * unit_);
  const bool ticks = general_.countdown || (general_.clock != ClockStyle::off &&
                                            general_.clock_format == ClockFormat::seconds);
  return ticks ? std::min(rest, ticking_s) : rest;
}

bool Captions::looks_like(const Captions& other) const {
  return parts_ == other.parts_ && wording() == other.wording();
}

Captions::Lines Captions::lines_at(CaptionTime now) const {
  Lines lines;
  for (const Part& part : parts_)
    std::ranges::move(lines_of(part, now), std::back_inserter(lines[part.position]));
  return lines;
}

std::vector<WordLine> Captions::lines_of(const Part& part, CaptionTime now) const {
  const auto styled = [&](WordLine line, double share_of_size = 1) {
    line.px = unit_ * part.size / 100 * share_of_size;
    line.color = part.color;
    line.weight = part.weight;
    return line;
  };
  const std::tm time = os::local_time(now.wall);
  switch (part.subject) {
    case Subject::clock: return {styled(clock_line(time, general_.clock, general_.clock_format))};
    case Subject::date: return {styled({.text = date_text(time, general_.date_format)})};
    case Subject::caption: return {styled({.text = general_.caption, .stands_apart = true})};
    case Subject::countdown: break;
  }
  const std::int64_t left_s = seconds_left(general_.countdown.value(), now);
  if (left_s == 0 && !general_.countdown_zero.empty())
    return {styled({.text = general_.countdown_zero, .stands_apart = true}, 0.7)};
  std::vector<WordLine> lines;
  if (!general_.countdown_before.empty())
    lines.push_back(styled({.text = general_.countdown_before}, 0.42));
  lines.push_back(styled(time_left_line(left_s)));
  lines.front().stands_apart = true;
  return lines;
}

/// The largest size, in pixels, that the card at `position` can have and never drift into another.
Size Captions::room_at(Position position) const {
  const auto shares = [&](int (*along)(Position), int (*across)(Position), bool any_line) {
    std::bitset<3> taken;
    for (const Part& part : parts_) {
      if (any_line || across(part.position) == across(position)) taken.set(along(part.position));
    }
    return taken.count() == 1 ? 1 : taken[1] ? 3 : 2;
  };
  const double margin = edge_margin * unit_;
  const auto share_of = [&](double length, int count) {
    return (length - (count - 1) * margin) / count - longest_drift * unit_;
  };
  return round_to_size({share_of(canvas_.width - 2 * margin, shares(column_at, row_at, false)),
                        share_of(canvas_.height - top_ - margin, shares(row_at, column_at, true))});
}

Point Captions::corner_of(Position position, Size card, std::optional<Vec2> drift) const {
  const double margin = edge_margin * unit_;
  const auto along = [&](int place, double start, double end, double drifted) {
    return mix(start, end, place / 2.0) +
           (drift ? (drifted - place / 2.0) * longest_drift * unit_ : 0);
  };
  const int row = row_at(position);
  const Vec2 drifted = drift.value_or(Vec2{});
  return round_to_point(
      {along(column_at(position), margin, canvas_.width - margin - card.width, drifted.x),
       along(row, row == 0 ? top_ : margin, canvas_.height - margin - card.height, drifted.y)});
}

void LiveCaptions::change_to(const Look& look, const LiveCaptions& before) {
  *this = LiveCaptions();
  look_ = look;
  captions_ = before.captions_;
}

bool LiveCaptions::update(const Source& source, CaptionTime now) {
  if (job_.is_done()) captions_ = job_.take();
  if (job_.is_active()) return false;
  if (is_stale_) {
    const General general =
        source.schema.general().read(layered(source.context.settings, look_.settings));
    job_ = source.background.run([general, context = source.context, headroom = source.headroom,
                                  &fonts = source.fonts, now] {
      std::vector<Captions> all;
      for (std::size_t i = 0; i <= context.other_scales.size(); ++i)
        all.emplace_back(general, context.view_at(i), headroom, fonts).set_time(now);
      return all;
    });
  } else if (checked_at_ != now && captions_.front().is_outdated_at(now)) {
    job_ = source.background.run([all = captions_, now]() mutable {
      for (Captions& captions : all) captions.set_time(now);
      return std::move(all);
    });
  }
  is_stale_ = false;
  checked_at_ = now;
  if (job_.is_done()) captions_ = job_.take();
  return !job_.is_active();
}

}  // namespace lull
