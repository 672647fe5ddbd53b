#include "engine/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace lull {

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

std::optional<double> parse_number(std::string_view text) {
  std::istringstream stream{std::string(trim(text))};
  stream.imbue(std::locale::classic());
  double number = 0;
  if (!(stream >> number) || !stream.eof() || !std::isfinite(number)) return std::nullopt;
  return number + 0.0;  // turns −0 into 0
}

}  // namespace lull
