// Cutting, joining and comparing strings.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lull {

std::string_view trim(std::string_view text);
/// Changes ASCII letters only.
std::string lower_case(std::string_view text);
/// Trims and lower-cases the text, and replaces the no-break spaces that pasted text may have.
std::string plain_words(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
/// Cuts the text at each separator. Empty pieces are kept.
std::vector<std::string_view> split(std::string_view text, char separator);
template <typename Strings>
std::string join(const Strings& pieces, std::string_view separator) {
  std::string joined;
  for (const auto& piece : pieces) joined.append(piece).append(separator);
  if (!std::empty(pieces)) joined.resize(joined.size() - separator.size());
  return joined;
}
/// Compares names as a file manager does: case is ignored, and "2" comes before "10".
bool comes_before(std::string_view name, std::string_view other);

/// Accepts a finite decimal number and nothing else. The locale has no effect.
std::optional<double> parse_number(std::string_view text);

}  // namespace lull
