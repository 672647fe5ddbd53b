// The clock, the date and the caption, over any scene. Those with the same position share a card.
#pragma once

#include <ctime>

#include "app/composition/word_card.hpp"
#include "app/config/general.hpp"
#include "engine/scene/scene.hpp"

namespace lull {

/// The digits, and what a 12-hour clock says before or after them.
WordLine clock_line(const std::tm& time, ClockStyle style, ClockFormat format);
std::string date_text(const std::tm& time, DateFormat format);

/// Making it, and `set_time`, draw text and so are for the background. It is cheap to copy.
class Captions {
 public:
  /// `headroom` is as a `SceneType` has it.
  Captions(const General& general, const View& view, double headroom, Fonts& fonts);

  /// Whether the words for that time differ from those that it has.
  bool is_outdated_at(std::time_t now) const { return lines_at(now) != lines_; }
  void set_time(std::time_t now);

  /// A `drift`, from 0 to 1 on each axis, moves the cards a little way from their places.
  void draw(DrawList& list, std::optional<Vec2> drift) const;
  /// As `Scene::rest_s`. The loop asks for a frame each second anyway.
  double rest_s(bool drifts) const;
  bool looks_like(const Captions& other) const;

 private:
  enum class Subject { clock, date, caption };

  struct Part {
    Subject subject;
    Position position;
    double size;
    Color color;
    Weight weight;
    bool operator==(const Part&) const = default;
  };

  /// One for each part.
  std::vector<WordLine> lines_at(std::time_t now) const;
  Size room_at(Position position) const;
  Point corner_of(Position position, Size card, std::optional<Vec2> drift) const;
  auto wording() const {
    return std::tie(general_.clock, general_.clock_format, general_.date_format, general_.caption,
                    general_.backdrop);
  }

  Fonts* fonts_;
  General general_;
  Size canvas_;
  double unit_;  ///< the canvas's shorter side
  int top_;      ///< of the room for cards
  std::vector<Part> parts_;
  std::map<Position, WordCard> cards_;
  std::vector<WordLine> lines_;
};

}  // namespace lull
