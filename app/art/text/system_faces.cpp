#include "app/art/text/system_faces.hpp"

namespace lull {

Face* SystemFaces::find(std::u32string_view text, os::FontKind kind) {
  constexpr std::size_t most_results = 4096;
  if (results_.size() > most_results) results_.clear();
  const auto [result, is_new] = results_.try_emplace({std::u32string(text), kind});
  Face*& found = result->second;
  if (!is_new) return found;

  // The process has one list of fonts, so threads take turns to step through it. Trying a font is
  // the slow part, and needs no lock.
  static std::mutex font_list_mutex;
  std::unique_lock lock(font_list_mutex);
  os::offer_fonts(text.front(), kind, [&](const os::FontFile& file) {
    lock.unlock();
    const auto [entry, is_new_face] = faces_.try_emplace({file.name, file.index});
    std::unique_ptr<Face>& face = entry->second;
    if (is_new_face) face = Face::open(file);
    if (face && face->can_draw(text) && (kind != os::FontKind::emoji || face->has_colors())) {
      found = face.get();
    } else if (is_new_face) {
      faces_.erase(entry);
    }
    lock.lock();
    return found != nullptr;
  });
  return found;
}

}  // namespace lull
