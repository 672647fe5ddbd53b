// Finds a face for what Lull's own fonts lack, and keeps those that it has opened.
#pragma once

#include <map>

#include "app/art/text/face.hpp"

namespace lull {

class SystemFaces {
 public:
  /// The best face of that kind that has all of the text, if there is one.
  Face* find(std::u32string_view text, os::FontKind kind);

 private:
  std::map<std::pair<std::string, long>, std::unique_ptr<Face>> faces_;
  std::map<std::pair<std::u32string, os::FontKind>, Face*> found_;
};

}  // namespace lull
