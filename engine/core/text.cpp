#include "engine/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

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

char32_t take_character(std::string_view& text) {
  const char* next = text.data();
  const char32_t character = utf8::next(next, text.data() + text.size());
  text.remove_prefix(next - text.data());
  return character;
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

std::string_view fitting(std::string_view text, double room,
                         const std::function<int(char32_t)>& width_of) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t length = text.size() - rest.size();
    room -= width_of(take_character(rest));
    if (room < 0) return text.substr(0, length);
  }
  return text;
}

std::vector<std::string_view> wrap(std::string_view text, double room,
                                   const std::function<int(char32_t)>& width_of) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t length = fitting(text, room, width_of).size();
    if (length < text.size()) length = std::min(length, text.rfind(' ', length));
    if (length == 0) length = fitting(text, 1, [](char32_t) { return 1; }).size();
    lines.push_back(text.substr(0, length));
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ', length)));
  }
  return lines;
}

std::vector<std::string_view> wrap(std::string_view text, int columns) {
  return wrap(text, columns, [](char32_t) { return 1; });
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
