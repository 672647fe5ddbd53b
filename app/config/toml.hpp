// TOML text as a flat list of entries that know where they stand. Only this sees the TOML library.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lull {

struct TomlEntry {
  std::string section;  ///< these two in lower case, with "-" for "_"; a script's has a dot
  std::string key;
  std::optional<std::string> value;  ///< as text, a list with commas; nothing for a nested value
  int line = 0;
  std::size_t begin = 0;  ///< the value's bytes in the text
  std::size_t end = 0;
  std::optional<std::vector<std::string>> items{};  ///< of a list, which may hold commas
  /// The value with each number as it was typed, such as "0x0000ff" or "17.30".
  std::optional<std::string> as_typed{};

  std::string_view written_in(std::string_view text) const {
    return text.substr(begin, end - begin);
  }
};

struct TomlHeading {
  std::string section;
  int line = 0;
  std::size_t begin = 0;  ///< the offset of its "[", or of an inline table's "{"
};

struct Problem {
  int line = 0;
  std::string message;
  bool is_of_heading = false;
  bool is_unknown_name = false;  ///< of a key or a heading, in a line that is good TOML
};

struct TomlDocument {
  std::vector<TomlEntry> entries;  ///< in the order of the text
  std::vector<TomlHeading> headings;
  std::vector<Problem> problems;
};

/// The section of the tables under [[name]], which count from 0.
std::string element_section(std::string_view name, std::size_t index);
/// The name, if it is such a section.
std::optional<std::string_view> array_of_section(std::string_view section);

/// After the byte-order mark, if there is one.
std::size_t start_of_text(std::string_view text);

/// A line that is not TOML becomes a problem, and the rest is read without it. A comment need not
/// be UTF-8.
TomlDocument parse_toml(std::string_view text);

/// Text as a TOML string, on one line.
std::string toml_string(std::string_view text);

}  // namespace lull
