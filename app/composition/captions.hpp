// Draws the clock, the date, the user's caption and the countdown over a scene. Those that have the
// same position on the screen are stacked in one block of text, called a card.
#pragma once

#include <ctime>

#include "app/composition/countdown.hpp"
#include "app/composition/word_card.hpp"
#include "app/config/general.hpp"
#include "app/config/schema.hpp"
#include "engine/scene/playlist.hpp"
#include "engine/scene/scene.hpp"

namespace lull {

/// The clock's digits, and the "am" or "pm" that a 12-hour clock shows before or after them.
WordLine clock_line(const std::tm& time, ClockStyle style, ClockFormat format);
std::string date_text(const std::tm& time, DateFormat format);

/// The constructor and `set_time` are slow, so call them in the background. Copying is cheap.
class Captions {
 public:
  /// `headroom` is the share of the height, at the top, that is left free for a scene's score.
  Captions(const General& general, const View& view, double headroom, Fonts& fonts);

  /// Whether any of the words would read differently at that time.
  bool is_outdated_at(CaptionTime now) const { return lines_at(now) != lines_; }
  void set_time(CaptionTime now);

  /// A `drift`, from 0 to 1 on each axis, moves the cards a little way from their places.
  void draw(DrawList& list, std::optional<Vec2> drift) const;
  /// Seconds until the cards need redrawing, or infinity. Ignores the change of minute, since the
  /// main loop draws once a second anyway.
  double rest_s(bool drifts) const;
  bool looks_like(const Captions& other) const;

 private:
  enum class Subject { clock, date, caption, countdown };

  struct Part {
    Subject subject;
    Position position;
    double size;
    Color color;
    Weight weight;
    bool operator==(const Part&) const = default;
  };

  /// The lines of each card, from the top.
  using Lines = std::map<Position, std::vector<WordLine>>;

  Lines lines_at(CaptionTime now) const;
  std::vector<WordLine> lines_of(const Part& part, CaptionTime now) const;
  Size room_at(Position position) const;
  Point corner_of(Position position, Size card, std::optional<Vec2> drift) const;
  auto wording() const {
    return std::tie(general_.clock, general_.clock_format, general_.date_format, general_.caption,
                    general_.backdrop, general_.countdown, general_.countdown_before,
                    general_.countdown_zero);
  }

  Fonts* fonts_;
  General general_;
  Size canvas_;
  double unit_;  ///< the canvas's shorter side, in pixels
  int top_;      ///< the space left free above the top row of cards, in pixels
  std::vector<Part> parts_;
  std::map<Position, WordCard> cards_;
  Lines lines_;
};

/// Keeps the captions of one look (a scene with its settings) up to date. Their text is drawn in
/// the background, and the old captions stay on show meanwhile.
class LiveCaptions {
 public:
  struct Source {
    const Schema& schema;
    const SceneContext& context;
    double headroom;
    Fonts& fonts;
    Background& background;
  };

  const Look& look() const { return look_; }
  /// Null until the background has made the first captions.
  const Captions* at_scale(std::size_t index) const {
    return index < captions_.size() ? &captions_[index] : nullptr;
  }

  /// Call this when the settings or the view have changed, so that the captions are made again.
  void invalidate() { is_stale_ = true; }
  /// Switches to another look. The captions of `before` show until the new ones are ready.
  void change_to(const Look& look, const LiveCaptions& before);
  /// Starts or collects the background's work. Returns true if the captions are up to date.
  bool update(const Source& source, CaptionTime now);

 private:
  Look look_;
  std::vector<Captions> captions_;  ///< one for each monitor scale
  Job<std::vector<Captions>> job_;
  std::optional<CaptionTime> checked_at_;
  bool is_stale_ = true;
};

}  // namespace lull
