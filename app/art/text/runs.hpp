// Cuts a line into runs that can each be shaped at once, and puts them in the order they are seen.
#pragma once

#include "app/art/text/system_faces.hpp"

namespace lull {

/// Where a character is looked for, in this order.
struct FontChain {
  Face* chosen;  ///< the user's, if any
  Face& built_in;
  SystemFaces& system;
  os::FontKind weight;

  /// For one character as a reader counts them. Nothing if no font has it.
  Face* face_for(std::u32string_view character) const;
};

struct ItemizedLine {
  /// Where each character begins, and last the line's length.
  std::vector<std::size_t> starts;
  /// From left to right. Latin, Greek, Cyrillic, Chinese, Japanese and emoji need no rules of their
  /// own, and have the script "unknown".
  std::vector<TextRun> runs;
};

/// The line must outlive the runs. What no font has goes to the built-in one, which draws a box.
ItemizedLine itemize(std::u32string_view line, const FontChain& fonts);

}  // namespace lull
