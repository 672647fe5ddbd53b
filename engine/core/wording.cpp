#include "engine/core/wording.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <vector>

#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/time.hpp"
#include "engine/core/unicode.hpp"

namespace lull {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  for (const char32_t c : to_utf32(text)) {
    if (c == U'\n') {
      result += "\\n";
    } else if (is_control(c)) {
      result += formatted("\\x{:02x}", static_cast<unsigned>(c));
    } else {
      result += to_utf8({&c, 1});
    }
  }
  return result;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::u32string shown = to_utf32(text);
  if (shown.size() > longest) shown = shown.substr(0, longest) + U"...";
  return '"' + printable(to_utf8(shown)) + '"';
}

std::string either_of(std::span<const std::string> words) {
  if (words.size() < 2) return join(words, "");
  return join(words.first(words.size() - 1), ", ") + " or " + words.back();
}

const std::string& nearest(std::string_view word, std::span<const std::string> candidates) {
  constexpr std::size_t longest_compared = 64;
  return *std::ranges::min_element(candidates, {}, [&](const std::string& candidate) {
    return edit_distance(word.substr(0, longest_compared), candidate);
  });
}

std::string clock_time(double seconds) {
  const auto whole = static_cast<std::int64_t>(seconds);
  if (whole < 3600) return formatted("{}:{:02}", whole / 60, whole % 60);
  const auto time = formatted("{}:{:02}:{:02}", whole / 3600 % 24, whole / 60 % 60, whole % 60);
  return whole < seconds_a_day ? time : formatted("{}d {}", whole / seconds_a_day, time);
}

std::string spoken_time(double seconds) {
  const auto in = [&](double unit_s, std::string_view unit) {
    return formatted("{:g} {}{}", seconds / unit_s, unit, seconds == unit_s ? "" : "s");
  };
  if (std::fmod(seconds, 3600) == 0) return in(3600, "hour");
  return std::fmod(seconds, 60) == 0 ? in(60, "minute") : in(1, "second");
}

}  // namespace lull
