// Searches the system's fonts for characters that the built-in font lacks, and keeps the fonts that
// it has found open. Each object is for one thread at a time.
#pragma once

#include <map>

#include "app/art/text/face.hpp"

namespace lull {

class SystemFaces {
 public:
  /// Returns the best face of that kind that can draw all of the text, or null.
  Face* find(std::u32string_view text, os::FontKind kind);

 private:
  std::map<std::pair<std::string, long>, std::unique_ptr<Face>> faces_;
  std::map<std::pair<std::u32string, os::FontKind>, Face*> results_;
};

}  // namespace lull
