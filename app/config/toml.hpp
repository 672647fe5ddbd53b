// Reads TOML text into a flat list of entries, each with its position in the text, and edits the
// text in place. No other part of Lull uses the TOML library.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lull {

/// One key and its value.
struct TomlEntry {
  /// The section and the key are in lower case, with "-" in place of "_". The section is empty for
  /// a key above the first heading, and is "scenes.NAME" for a script's settings. Within a part of
  /// the file, it starts with that part's section, as in "schedule[0].photos".
  std::string section;
  std::string key;
  /// The value as text, with commas between a list's items. A table, or a list that holds
  /// anything but scalars, has none.
  std::optional<std::string> value;
  int line = 0;
  std::size_t begin = 0;  ///< The value's bytes in the text are those from `begin` up to `end`.
  std::size_t end = 0;
  /// A list's items are also kept apart, since an item may itself contain a comma.
  std::optional<std::vector<std::string>> items{};
  /// The value with each number as it was typed, such as "0x0000ff" or "17.30".
  std::optional<std::string> as_typed{};

  std::string_view written_in(std::string_view text) const {
    return text.substr(begin, end - begin);
  }
};

struct TomlHeading {
  std::string section;
  int line = 0;
  std::size_t begin = 0;  ///< The offset of its "[", or of an inline table's "{".
};

/// An error in a settings file. Lines count from 1.
struct TomlError {
  int line = 0;
  std::string message;
  bool is_of_heading = false;    ///< The line is a heading, so its whole section was skipped.
  bool is_unknown_name = false;  ///< The line is valid TOML, but its key or heading is unknown.
};

struct TomlDocument {
  std::vector<TomlEntry> entries;  ///< These are in the order of the text.
  std::vector<TomlHeading> headings;
  std::vector<TomlError> errors;
};

/// Returns "name" for a section "name[0]", as made by a [[name]] heading; otherwise nothing.
std::optional<std::string_view> array_of_section(std::string_view section);

/// Returns the offset just after the byte-order mark, or 0 if there is none.
std::size_t start_of_text(std::string_view text);

/// A statement that is not valid TOML is reported in `errors`, and the rest is read without it.
/// Comments need not be valid UTF-8.
TomlDocument parse_toml(std::string_view text);

/// Quotes and escapes the text as a TOML string on one line.
std::string toml_string(std::string_view text);

struct TomlOutline {
  std::vector<std::string_view> comments;  ///< Each runs from its "#" to the end of its line.
  /// If the text ends inside a list or a string, this is the offset at which the outermost begins.
  std::optional<std::size_t> unclosed;
};

/// Finds the comments and any unclosed value. The text must be valid TOML, but may be cut short.
TomlOutline outline_of(std::string_view text);

/// Returns the text with the key set to `value`, which must be written as TOML. Every other entry
/// and every comment stays as it is. Returns nothing if the text is not valid TOML, or if the key
/// can't be set without changing something else.
std::optional<std::string> with_toml_value(std::string text, const std::string& section,
                                           const std::string& key, const std::string& value);

/// Returns the text without the key, on the same terms.
std::optional<std::string> without_toml_value(std::string text, const std::string& section,
                                              const std::string& key);

/// Returns the text with one more [[name]] heading at its end.
std::string with_table_added(std::string text, std::string_view name);
/// Rearranges the [[name]] entries, each with the comments above it. `order` has their present
/// numbers. Of those that it lacks, only the comments stay. Returns nothing if that can't be done.
std::optional<std::string> with_tables_in_order(std::string text, std::string_view name,
                                                const std::vector<std::size_t>& order);

/// Comments out a section, in the parts too, by putting `mark` before its heading and each of its
/// keys. Returns nothing if the result would be invalid, or would differ in any other section.
std::optional<std::string> with_section_commented(std::string text, const std::string& section,
                                                  std::string_view mark);

}  // namespace lull
