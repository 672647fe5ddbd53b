// Words that the rain spells out, holds and washes away. One streak leaves each letter behind and
// another takes it along; both follow from the time alone, so the message has no state.
#pragma once

#include <map>

#include "engine/core/random.hpp"
#include "engine/draw/draw_list.hpp"
#include "scenes/matrix/glyphs.hpp"
#include "scenes/matrix/grid.hpp"
#include "scenes/matrix/ramp.hpp"

namespace lull::matrix {

class Message {
 public:
  static constexpr double period_s = 24;

  /// The message at one moment.
  struct Showing {
    std::int64_t round = 0;
    double seconds = 0;  ///< into the round
    double top = 0;      ///< the row of its first line's middle
    double shade = 0;    ///< how far the rain behind it is dimmed, from 0 to 1
  };

  Message() = default;
  Message(const std::string& text, Seed seed, const CellGrid& grid, GlyphStyle style, Art& art);

  /// A message that `roams` takes another height in each round.
  Showing at(double seconds, bool roams) const;

  /// How much of its light a cell of the rain keeps.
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
  struct Letter {
    char32_t character;
    double column;
    double row;  ///< from the first line's
  };

  /// Since the letter's streak, or the one that washes it away, passed it.
  double age_s(const Showing& showing, const Letter& letter, bool washes) const;
  Streak streak(const Showing& showing, const Letter& letter, bool washes) const;

  Seed seed_ = 0;
  CellGrid grid_;
  Vec2 extent_;  ///< in cells, between the middles of the outermost letters
  double letter_cells_ = 1;
  std::vector<Letter> letters_;
  std::map<char32_t, RainGlyph> glyphs_;
};

}  // namespace lull::matrix
