// Draws a few lines of large text, on a card or with a shadow, to be legible over any picture.
#pragma once

#include "app/config/general.hpp"
#include "engine/draw/lettering.hpp"

namespace lull {

struct WordLine {
  std::string text{};
  bool is_figures = false;    ///< a clock, whose digits all get the same width
  bool stands_apart = false;  ///< a gap or a thin line separates it from the text above
  std::string mark{};         ///< "am" or "pm", in smaller type beside the figures
  bool mark_leads = false;
  double px = 0;
  Color color{};
  Weight weight{};
  bool operator==(const WordLine&) const = default;
};

class WordCard {
 public:
  /// Words that would not fit the `room` are wrapped, and then made smaller.
  WordCard(Size room, Align align, Backdrop backdrop, Fonts& fonts)
      : room_(room), align_(align), backdrop_(backdrop), fonts_(&fonts) {}

  /// Turns the lines into sprites. Lines that have not changed keep the sprites they have.
  void set(const std::vector<WordLine>& lines);

  Size size() const { return size_; }
  void draw(DrawList& list, Point corner) const;

 private:
  /// One of the rows into which a `WordLine` is wrapped.
  struct Row {
    Sprite letters;
    Sprite emoji;
    Sprite shadow;
    Point offset;  ///< from `pen`, the start of the baseline, to the corner of `letters`
    int width = 0;
    Point pen{};
  };

  struct Paragraph {
    WordLine line;
    int px = 0;
    std::vector<Row> rows{};
  };

  void bake(Paragraph& paragraph) const;
  Row row_of(const TextLayers& ink, Point offset, int width, int px) const;
  Row figures(const WordLine& line, int px) const;
  void arrange();
  int padding() const;

  Size room_;
  Align align_;
  Backdrop backdrop_;
  Fonts* fonts_;
  std::vector<Paragraph> paragraphs_;
  double zoom_ = 1;  ///< shrinks the text to fit, and never grows, so the card holds still
  Size size_;
  Sprite plate_;
  Sprite rim_;
  std::vector<Rect> rules_;
};

}  // namespace lull
