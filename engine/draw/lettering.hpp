// Draws lines of changing text, such as counters and labels. Western text is cached per character,
// so new text seldom allocates memory. Any other line is laid out and cached as a whole.
#pragma once

#include <map>
#include <string_view>
#include <unordered_map>

#include "engine/draw/draw_list.hpp"
#include "engine/draw/fonts.hpp"

namespace lull {

enum class Align { left, centre, right };

/// A character's two edges in reading order, in pixels from the line's left end.
struct Extent {
  int start = 0;
  int end = 0;
};

class Lettering {
 public:
  Lettering(Fonts& fonts, double px, Weight weight);

  /// Renders and caches these characters now, so that drawing them later allocates nothing.
  void prepare(std::string_view text) const { width(text); }

  int px() const { return px_; }
  int width(std::string_view text) const;
  /// Returns the extent of each character, in the order of the text.
  std::vector<Extent> extents(std::string_view text) const;

  /// Draws the text with its baseline at `pen`. Emoji keep their colours. Returns the width.
  int draw(DrawList& list, std::string_view text, Point pen, Color color,
           Align align = Align::left) const;

 private:
  struct Letter {
    Sprite sprite;
    Point offset;
    int advance = 0;
    bool colored = false;
  };
  struct Line {
    std::vector<Letter> letters;  ///< from the left
    std::vector<Extent> extents;
  };

  template <typename Visit>
  void for_each_letter(std::string_view text, Visit visit) const;
  const Letter& letter_for(char32_t character) const;
  const Line& line_for(std::string_view text) const;

  Fonts* fonts_;
  int px_;
  Weight weight_;
  mutable std::unordered_map<char32_t, Letter> letters_;
  mutable std::map<std::string, Line, std::less<>> lines_;
  mutable std::size_t kept_in_lines_ = 0;
};

}  // namespace lull
