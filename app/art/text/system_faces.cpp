#include "app/art/text/system_faces.hpp"

namespace lull {

Face* SystemFaces::find(std::u32string_view text, os::FontKind kind) {
  constexpr std::size_t most_answers = 4096;
  if (found_.size() > most_answers) found_.clear();
  const auto [answer, is_new] = found_.try_emplace({std::u32string(text), kind});
  Face*& found = answer->second;
  if (!is_new) return found;
  os::offer_fonts(text.front(), kind, [&](const os::FontFile& file) {
    const auto [kept, unopened] = faces_.try_emplace({file.name, file.index});
    if (unopened) kept->second = Face::open(file);
    Face* face = kept->second.get();
    if (face != nullptr && face->has(text) && (kind != os::FontKind::emoji || face->has_colors())) {
      found = face;
    } else if (unopened) {
      faces_.erase(kept);
    }
    return found != nullptr;
  });
  return found;
}

}  // namespace lull
