#include "engine/core/wrapping.hpp"

#include <algorithm>

#include "engine/core/unicode.hpp"

namespace lull {
namespace {

std::size_t count_fitting(double room, std::span<const int> widths) {
  std::size_t count = 0;
  while (count < widths.size() && (room -= widths[count]) >= 0) ++count;
  return count;
}

/// Thai and Lao have no spaces between words, so their lines break between characters. Some vowels
/// are characters of their own, and must stay with the consonant that they precede or follow.
bool splits_syllable(std::string_view before, std::string_view after) {
  return std::u32string_view(U"เแโใไເແໂໃໄ").find(take_code_point(before)) !=
             std::u32string_view::npos ||
         std::u32string_view(U"ะาະາ").find(take_code_point(after)) != std::u32string_view::npos;
}

}  // namespace

std::string_view fitting(std::string_view text, double room, std::span<const int> widths) {
  const auto characters = characters_of(text);
  const std::size_t count = count_fitting(room, widths);
  return count < characters.size() ? text.substr(0, characters[count].data() - text.data()) : text;
}

std::vector<std::string_view> wrap(std::string_view text, double room,
                                   std::span<const int> widths) {
  const auto characters = characters_of(text);
  std::vector<std::string_view> lines;
  for (std::size_t first = 0; first < characters.size();) {
    std::size_t end = first + std::max<std::size_t>(1, count_fitting(room, widths.subspan(first)));
    std::size_t space = end;
    while (space > first && space < characters.size() && characters[space] != " ") --space;
    if (space > first) {
      end = space;
    } else {
      while (end > first + 1 && splits_syllable(characters[end - 1], characters[end])) --end;
    }
    lines.emplace_back(characters[first].data(),
                       characters[end - 1].data() + characters[end - 1].size());
    for (first = end; first < characters.size() && characters[first] == " ";) ++first;
  }
  return lines;
}

std::vector<std::string_view> wrap(std::string_view text, int columns) {
  return wrap(text, columns, std::vector(characters_of(text).size(), 1));
}

}  // namespace lull
