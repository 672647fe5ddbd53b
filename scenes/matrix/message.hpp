// The user's message, which the code rain spells out, holds and washes away. One falling streak
// writes each letter and another erases it. Both depend only on the time, so no state is kept.
#pragma once

#include <tuple>

#include "engine/core/random.hpp"
#include "engine/draw/draw_list.hpp"
#include "scenes/matrix/glyphs.hpp"
#include "scenes/matrix/motion.hpp"
#include "scenes/matrix/ramp.hpp"

namespace lull::matrix {

class Message {
 public:
  /// The message at one moment.
  struct Showing {
    std::int64_t round = 0;
    double seconds = 0;  ///< since this repetition began
    double hold_s = 0;   ///< for how long the whole message stays
    double top = 0;      ///< the row at the middle of the first line
    double shade = 0;    ///< how much the rain behind the message is dimmed, from 0 to 1
  };

  explicit Message(Seed seed) : seed_(seed) {}

  void adapt(const Options& options, const CellGrid& grid, const GlyphStyle& style, Fonts& fonts);

  /// `time` is in ticks. A message that `roams` appears at another height each time.
  Showing at(double time, const std::optional<Loop>& loop, bool roams) const;

  /// Returns the factor, from 0 to 1, that dims a cell of the rain to keep the message readable.
  double clearing(const Showing& showing, int column, int row) const;

  template <typename Visit>
  void for_each_streak(const Showing& showing, int column, Visit visit) const {
    for (const Letter& letter : letters_) {
      if (round_to_int(letter.column) != column) continue;
      for (const bool washes : {false, true}) visit(streak(showing, letter, washes));
    }
  }

  void draw(DrawList& list, const Showing& showing, const Palette& palette) const;

 private:
  /// One letter, or a whole word in a script whose letters join.
  struct Letter {
    RainGlyph glyph;
    double column;
    double row;  ///< relative to the first line
  };

  std::vector<std::string_view> break_lines(std::string_view words, Fonts& fonts);
  void lay_out(std::string_view words, GlyphStyle style, Fonts& fonts);
  /// Returns the seconds since the letter was written, or erased if `washes`; negative before then.
  double age_s(const Showing& showing, const Letter& letter, bool washes) const;
  Streak streak(const Showing& showing, const Letter& letter, bool washes) const;

  Seed seed_;
  CellGrid grid_;
  double every_s_ = 0;
  double hold_s_ = 0;
  Vec2 extent_;  ///< in cells: the widest line, and from the first line's middle to the last's
  double letter_cells_ = 1;
  std::vector<Letter> letters_;
  /// The inputs from which the letters' sprites were made, to tell when they must be made again.
  std::tuple<std::string, GlyphStyle, int, int, bool> baked_;
  Sprite aura_;
};

}  // namespace lull::matrix
