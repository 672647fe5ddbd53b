#include "engine/core/unicode.hpp"

#include <utf8.h>
#include <utf8proc.h>

namespace lull {
namespace {

/// Since Unicode 15.1, the consonants that a virama joins are one character in six Indian scripts.
/// Older releases of utf8proc split them. Each script has a block of 128 code points, with its
/// consonants at the same offsets.
bool joins_consonant(char32_t before, char32_t c) {
  constexpr std::u32string_view viramas = U"\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d";
  const char32_t offset = c & 0x7f;
  return viramas.find(before) != std::u32string_view::npos && c >> 7 == before >> 7 &&
         offset >= 0x15 && offset <= 0x39;
}

}  // namespace

bool is_utf8(std::string_view text) { return utf8::is_valid(text); }

std::string with_invalid_bytes_masked(std::string_view text) {
  std::string masked(text);
  for (auto at = masked.begin(); (at = utf8::find_invalid(at, masked.end())) != masked.end();)
    *at = '?';
  return masked;
}

std::u32string to_utf32(std::string_view text) {
  return utf8::utf8to32(utf8::replace_invalid(text));
}

std::string to_utf8(std::u32string_view text) { return utf8::utf32to8(text); }

char32_t take_code_point(std::string_view& text) {
  const char* next = text.data();
  const char32_t character = utf8::next(next, text.data() + text.size());
  text.remove_prefix(next - text.data());
  return character;
}

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  utf8proc_int32_t state = 0;
  for (char32_t before = 0; !text.empty();) {
    const char* start = text.data();
    const char32_t c = take_code_point(text);
    if (characters.empty() ||
        (utf8proc_grapheme_break_stateful(static_cast<int>(before), static_cast<int>(c), &state) &&
         !joins_consonant(before, c))) {
      characters.emplace_back(start, text.data());
    } else {
      characters.back() = {characters.back().data(), text.data()};
    }
    before = c;
  }
  return characters;
}

bool has_smart_quotes(std::string_view text) {
  return to_utf32(text).find_first_of(U"“”„‘’‚«»") != std::u32string::npos;
}

std::string with_capital(std::string_view text) {
  std::u32string points = to_utf32(text);
  if (!points.empty())
    points[0] = static_cast<char32_t>(utf8proc_totitle(static_cast<utf8proc_int32_t>(points[0])));
  return to_utf8(points);
}

std::string slug(std::string_view text) {
  std::u32string kept;
  for (const char32_t c : to_utf32(text)) {
    const auto point = static_cast<utf8proc_int32_t>(c);
    const utf8proc_category_t category = utf8proc_category(point);
    if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND) {
      kept += static_cast<char32_t>(utf8proc_tolower(point));
    } else if (!kept.empty() && kept.back() != U'-') {
      kept += U'-';
    }
  }
  if (kept.ends_with(U'-')) kept.pop_back();
  return to_utf8(kept);
}

bool reads_leftwards(std::string_view text) {
  while (!text.empty()) {
    const auto kind = utf8proc_get_property(static_cast<int>(take_code_point(text)))->bidi_class;
    if (kind == UTF8PROC_BIDI_CLASS_L) return false;
    if (kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL) return true;
  }
  return false;
}

std::string in_direction_of(std::string_view paragraph, std::string_view line) {
  const bool leftwards = reads_leftwards(paragraph);
  const char* mark = leftwards == reads_leftwards(line) ? "" : leftwards ? "\u200f" : "\u200e";
  return mark + std::string(line);
}

}  // namespace lull
