// The longest and emptiest texts that a setting allows.
#pragma once

#include "engine/core/unicode.hpp"
#include "engine/settings/setting.hpp"

namespace lull::test {

/// The first is plain to see.
inline std::vector<std::string> extreme_texts(const Setting& setting) {
  const auto filled_with = [&](std::u32string_view pattern) {
    std::u32string text;
    while (static_cast<double>(text.size()) < setting.max)
      text += pattern[text.size() % pattern.size()];
    return to_utf8(text);
  };
  std::vector<std::string> texts{filled_with(U"W"), "", " ", "."};
  // Blank, spaced, narrow, wide, of no width, right to left, joined, in colour, and in no font.
  for (const auto* pattern :
       {U" ", U"a ", U"i", U"鬱", U"\u0301", U"\u200b", U"ש", U"ب", U"😀", U"\U0010fff0"})
    texts.push_back(filled_with(pattern));
  if (setting.kind == Kind::lines)
    texts.insert(texts.end(), {filled_with(U"\n"), filled_with(U"W\n")});
  return texts;
}

}  // namespace lull::test
