// The system's fonts. Nothing is read or scanned before the first call. One thread at a time.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace lull::os {

struct FontFile {
  std::string name;  ///< equal for the same file
  std::string_view bytes;
  long index = 0;                       ///< of the face among the file's, as FreeType counts
  std::shared_ptr<const void> owner{};  ///< of the bytes, which are mapped and not read
};

enum class FontKind { regular, bold, emoji };

/// Offers the fonts that have the character, the best of that kind first, until one is taken.
void offer_fonts(char32_t character, FontKind kind,
                 const std::function<bool(const FontFile&)>& take);

}  // namespace lull::os
