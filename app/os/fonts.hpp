// Finds the system's fonts. Nothing is scanned before the first call. Only one thread at a time may
// be in `offer_fonts`, not counting threads that are inside their `take` callback.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace lull::os {

struct FontFile {
  std::string name;  ///< identifies the file, but need not be its path
  std::string_view bytes;
  long index = 0;                       ///< which face in the file, as FreeType counts
  std::shared_ptr<const void> owner{};  ///< keeps `bytes` mapped in memory
};

enum class FontKind { regular, bold, emoji };

/// Calls `take` with each font that has the character, best match first, until it returns true.
void offer_fonts(char32_t character, FontKind kind,
                 const std::function<bool(const FontFile&)>& take);

}  // namespace lull::os
