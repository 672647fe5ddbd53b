// Chooses a font for each character of a line, and splits the line into segments that HarfBuzz can
// shape in one call. A character here is what a reader sees as one, such as a letter with its
// marks.
#pragma once

#include <map>

#include "app/art/text/face.hpp"

namespace lull {

/// Searches the system's fonts for characters that the built-in font lacks. Fonts that it finds
/// stay open for later searches. Only one thread at a time may use an object.
class SystemFaces {
 public:
  /// Returns the best face of that kind that can draw all of the text, or null.
  Face* find(std::u32string_view text, os::FontKind kind);

 private:
  std::map<std::pair<std::string, long>, std::unique_ptr<Face>> faces_;
  std::map<std::pair<std::u32string, os::FontKind>, Face*> results_;
};

/// The fonts in which a character is looked for, in order of preference.
struct FontChain {
  Face* user_font;  ///< may be null
  Face& built_in;
  SystemFaces& system;
  os::FontKind weight;
  std::unique_lock<std::mutex> reservation;  ///< keeps other threads from `built_in` and `system`

  /// Returns null if no font has the character.
  Face* face_for(std::u32string_view character) const;
};

struct SegmentedLine {
  /// The index of each character's first code point, followed by the length of the line.
  std::vector<std::size_t> starts{0};
  /// In the order in which they appear on the screen, from left to right.
  std::vector<TextSegment> segments;
};

/// Splits the line, which must outlive the result. Characters that no font has go to the built-in
/// font, which draws a box for each.
SegmentedLine segment_line(std::u32string_view line, const FontChain& fonts);

}  // namespace lull
