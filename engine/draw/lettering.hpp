// Draws lines of changing text, such as counters and labels, a sprite to a character.
#pragma once

#include <string_view>
#include <unordered_map>

#include "engine/draw/art.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull {

enum class Align { left, centre, right };

class Lettering {
 public:
  Lettering(Art& art, double px, Weight weight);

  /// Bakes these characters now, so that drawing them later allocates nothing.
  void prepare(std::string_view text) const { width(text); }

  int px() const { return px_; }
  int advance(char32_t character) const { return letter_for(character).advance; }
  int width(std::string_view text) const;

  /// `pen` is on the baseline. Returns the width.
  int draw(DrawList& list, std::string_view text, Point pen, Color color,
           Align align = Align::left) const;

 private:
  struct Letter {
    Sprite sprite;
    Point offset;
    int advance = 0;
  };

  const Letter& letter_for(char32_t character) const;

  Art* art_;
  int px_;
  Weight weight_;
  mutable std::unordered_map<char32_t, Letter> letters_;
};

}  // namespace lull
