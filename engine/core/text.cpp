#include "engine/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <sstream>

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

std::size_t count_fitting(double room, std::span<const int> widths) {
  std::size_t count = 0;
  while (count < widths.size() && (room -= widths[count]) >= 0) ++count;
  return count;
}

/// Thai and Lao have no spaces between words, and write some vowels before or after their
/// consonant.
bool splits_syllable(std::string_view before, std::string_view after) {
  return std::u32string_view(U"เแโใไເແໂໃໄ").find(take_code_point(before)) !=
             std::u32string_view::npos ||
         std::u32string_view(U"ะาະາ").find(take_code_point(after)) != std::u32string_view::npos;
}

/// Since Unicode 15.1, the consonants that a virama joins are one character in six Indian scripts.
/// Older releases of utf8proc part them.
bool joins_consonant(char32_t before, char32_t c) {
  constexpr std::u32string_view viramas = U"\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d";
  const char32_t place = c & 0x7f;
  return viramas.find(before) != std::u32string_view::npos && c >> 7 == before >> 7 &&
         place >= 0x15 && place <= 0x39;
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

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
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

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
    pieces.push_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
  return fmt::format("{}", fmt::join(pieces, separator));
}

std::string either_of(std::span<const std::string> words) {
  if (words.size() < 2) return join(words, "");
  return join(words.first(words.size() - 1), ", ") + " or " + words.back();
}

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

std::string printable(std::string_view text) {
  std::string result;
  for (const char32_t c : to_utf32(text)) {
    if (c == U'\n') {
      result += "\\n";
    } else if (is_control(c)) {
      result += fmt::format("\\x{:02x}", static_cast<unsigned>(c));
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

bool comes_before(std::string_view name, std::string_view other) {
  const auto sort_key = [](std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    std::string key;
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view number = rest.substr(0, rest.find_first_not_of(digits));
      key += number.empty() ? lower_case(rest.substr(0, 1)) : fmt::format("{:0>20}", number);
      rest.remove_prefix(std::max<std::size_t>(1, number.size()));
    }
    return std::pair(key, text);
  };
  return sort_key(name) < sort_key(other);
}

const std::string& nearest(std::string_view word, std::span<const std::string> candidates) {
  constexpr std::size_t longest_compared = 64;
  return *std::ranges::min_element(candidates, {}, [&](const std::string& candidate) {
    return edit_distance(word.substr(0, longest_compared), candidate);
  });
}

std::optional<double> parse_number(std::string_view text) {
  std::istringstream stream{std::string(trim(text))};
  stream.imbue(std::locale::classic());
  double number = 0;
  if (!(stream >> number) || !stream.eof() || !std::isfinite(number)) return std::nullopt;
  return number + 0.0;  // turns −0 into 0
}

std::string clock_time(double seconds) {
  const auto whole = static_cast<std::int64_t>(seconds);
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  const auto time = fmt::format("{}:{:02}:{:02}", whole / 3600 % 24, whole / 60 % 60, whole % 60);
  return whole < 86400 ? time : fmt::format("{}d {}", whole / 86400, time);
}

std::string spoken_time(double seconds) {
  const auto in = [&](double unit_s, std::string_view unit) {
    return fmt::format("{:g} {}{}", seconds / unit_s, unit, seconds == unit_s ? "" : "s");
  };
  if (std::fmod(seconds, 3600) == 0) return in(3600, "hour");
  return std::fmod(seconds, 60) == 0 ? in(60, "minute") : in(1, "second");
}

}  // namespace lull
