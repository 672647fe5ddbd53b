#include "engine/core/text.hpp"

#include <algorithm>
#include <cmath>
#include <compare>
#include <sstream>
#include <utility>

namespace lull {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// Removes and returns the leading digits, as a key that sorts by value however long it is.
std::pair<std::size_t, std::string_view> take_digits(std::string_view& text) {
  std::string_view digits = text.substr(0, std::ranges::find_if_not(text, is_digit) - text.begin());
  text.remove_prefix(digits.size());
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
  return {digits.size(), digits};
}

std::strong_ordering compare_naturally(std::string_view left, std::string_view right) {
  const auto take_letter = [](std::string_view& text) {
    const char letter = to_lower(text.front());
    text.remove_prefix(1);
    return static_cast<unsigned char>(letter);
  };
  while (!left.empty() && !right.empty()) {
    const auto order = is_digit(left[0]) && is_digit(right[0])
                           ? take_digits(left) <=> take_digits(right)
                           : take_letter(left) <=> take_letter(right);
    if (std::is_neq(order)) return order;
  }
  return left.size() <=> right.size();
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), to_lower);
  return lower;
}

std::string plain_words(std::string_view text) {
  return lower_case(trim(replace_all(replace_all(text, "\u00a0", " "), "\u202f", " ")));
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

bool comes_before(std::string_view name, std::string_view other) {
  const auto order = compare_naturally(name, other);
  return std::is_eq(order) ? name < other : std::is_lt(order);
}

std::optional<double> parse_number(std::string_view text) {
  std::istringstream stream{std::string(trim(text))};
  stream.imbue(std::locale::classic());
  double number = 0;
  if (!(stream >> number) || !stream.eof() || !std::isfinite(number)) return std::nullopt;
  return number + 0.0;  // changes −0 to 0
}

}  // namespace lull
