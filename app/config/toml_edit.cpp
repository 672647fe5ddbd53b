// Edits TOML text in place, so that the user's comments and layout survive.
//
// A key can be written in several ways, and which of them fits depends on how its section was
// written. So each candidate edit is parsed again, and the first that gives the expected values
// and comments is used.

#include <algorithm>
#include <map>
#include <set>

#include "app/config/toml.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

/// The values, exactly as they are written, and the comments. An edit must preserve both.
struct Contents {
  std::multimap<std::pair<std::string, std::string>, std::string> values;
  std::multiset<std::string> comments;
  bool operator==(const Contents&) const = default;
};

Contents contents_of(std::string_view text, const TomlDocument& document) {
  Contents contents;
  for (const TomlEntry& entry : document.entries) {
    contents.values.emplace(std::pair(entry.section, entry.key), entry.written_in(text));
  }
  for (const std::string_view comment : outline_of(text).comments)
    contents.comments.emplace(comment);
  return contents;
}

std::string_view newline_of(std::string_view text) {
  return text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
}

std::size_t start_of_line(std::string_view text, std::size_t offset) {
  return std::max(text.substr(0, offset).rfind('\n') + 1, start_of_text(text));
}

std::size_t start_of_next_line(std::string_view text, std::size_t offset) {
  return std::min(text.find('\n', offset), text.size() - 1) + 1;
}

/// Replaces the entry's value. Any comments inside a multi-line list are moved above the entry.
std::string with_value_replaced(std::string text, const TomlEntry& entry,
                                const std::string& value) {
  std::string comments;
  for (const std::string_view comment : outline_of(entry.written_in(text)).comments)
    comments += formatted("{}{}", comment, newline_of(text));
  text.replace(entry.begin, entry.end - entry.begin, value);
  return text.insert(start_of_line(text, entry.begin), comments);
}

/// Quotes a script's name if it has non-ASCII letters, which TOML allows only in quoted keys.
std::string written_heading(const std::string& section) {
  if (std::ranges::all_of(section, [](unsigned char byte) { return byte < 0x80; })) return section;
  const std::size_t name = section.find('.') + 1;
  return section.substr(0, name) + toml_string(section.substr(name));
}

/// Returns copies of the text with the entry added in each place where it might belong, best first.
std::vector<std::string> candidates_with_entry(const std::string& text,
                                               const TomlDocument& document,
                                               const std::string& section,
                                               const std::string& entry) {
  const std::string newline(newline_of(text));
  const std::string heading_text = written_heading(section);
  std::vector<std::string> candidates;
  const auto insert = [&](std::size_t offset, const std::string& addition) {
    candidates.push_back(std::string(text).insert(std::min(offset, text.size()), addition));
  };
  const auto last = std::ranges::find(document.entries.rbegin(), document.entries.rend(), section,
                                      &TomlEntry::section);
  if (last != document.entries.rend()) {
    // After the section's last entry, the new one may go on a line of its own, in an inline table,
    // as a dotted key, or as a dotted key under [scenes].
    insert(start_of_next_line(text, last->end), entry + newline);
    insert(last->end, ", " + entry);
    insert(start_of_next_line(text, last->end), heading_text + "." + entry + newline);
    insert(start_of_next_line(text, last->end),
           heading_text.substr(heading_text.find('.') + 1) + "." + entry + newline);
  }
  const auto heading = std::ranges::find(document.headings, section, &TomlHeading::section);
  if (heading != document.headings.end()) {
    // The new entry may go below the heading, or inside an empty inline table.
    insert(start_of_next_line(text, heading->begin), entry + newline);
    insert(heading->begin + 1, " " + entry + " ");
  }
  if (section.empty()) {
    // A top-level key goes below the first paragraph, which may be a title, or else at the top.
    insert(start_of_next_line(text, text.find(newline + newline)), entry + newline);
    insert(start_of_text(text), entry + newline);
  } else {
    insert(text.size(), formatted("{0}[{1}]{0}{2}{0}", newline, heading_text, entry));
  }
  return candidates;
}

/// Returns the length of the quoted string at the start of the text, or nothing if it is unclosed.
std::optional<std::size_t> string_length(std::string_view text) {
  const char quote = text[0];
  const bool is_multiline = text.starts_with(R"(""")") || text.starts_with("'''");
  const std::string_view delimiter = text.substr(0, is_multiline ? 3 : 1);
  for (std::size_t at = delimiter.size(); at < text.size(); ++at) {
    // A multi-line string may end in extra quotation marks, of which the last three close it.
    if (text.substr(at).starts_with(delimiter))
      return is_multiline ? std::min(text.find_first_not_of(quote, at), text.size()) : at + 1;
    if (quote == '"' && text[at] == '\\') ++at;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> with_toml_value(std::string text, const std::string& section,
                                           const std::string& key, const std::string& value) {
  if (text.size() > start_of_text(text) && !text.ends_with('\n')) text += newline_of(text);
  const TomlDocument document = parse_toml(text);
  if (!document.errors.empty()) return std::nullopt;

  Contents expected = contents_of(text, document);
  std::vector<std::string> candidates;
  const auto old = std::ranges::find_if(document.entries, [&](const TomlEntry& entry) {
    return entry.section == section && entry.key == key;
  });
  if (old == document.entries.end()) {
    expected.values.emplace(std::pair(section, key), value);
    candidates = candidates_with_entry(text, document, section, key + " = " + value);
  } else {
    expected.values.lower_bound({section, key})->second = value;
    candidates = {with_value_replaced(text, *old, value)};
  }
  for (std::string& candidate : candidates) {
    const TomlDocument result = parse_toml(candidate);
    if (result.errors.empty() && contents_of(candidate, result) == expected)
      return std::move(candidate);
  }
  return std::nullopt;
}

std::optional<std::string> with_section_commented(std::string text, const std::string& section,
                                                  std::string_view mark) {
  const TomlDocument document = parse_toml(text);
  auto expected = contents_of(text, document).values;
  std::erase_if(expected, [&](const auto& value) { return value.first.first == section; });
  // The last line is marked first, so that the offsets of the earlier ones stay valid.
  std::set<std::size_t, std::greater<>> line_starts;
  for (const TomlHeading& heading : document.headings) {
    if (heading.section == section) line_starts.insert(start_of_line(text, heading.begin));
  }
  for (const TomlEntry& entry : document.entries) {
    if (entry.section == section) line_starts.insert(start_of_line(text, entry.begin));
  }
  for (const std::size_t start : line_starts) text.insert(start, mark);
  const TomlDocument result = parse_toml(text);
  if (!result.errors.empty() || contents_of(text, result).values != expected) return std::nullopt;
  return text;
}

TomlOutline outline_of(std::string_view text) {
  TomlOutline outline;
  int depth = 0;
  for (std::size_t at = 0; (at = text.find_first_of("#\"'[]", at)) != std::string_view::npos;) {
    const std::string_view rest = text.substr(at);
    if (depth == 0) outline.unclosed = at;
    if (rest[0] == '#') {
      at += outline.comments.emplace_back(rest.substr(0, rest.find_first_of("\r\n"))).size();
    } else if (rest[0] == '[' || rest[0] == ']') {
      depth += rest[0] == '[' ? 1 : -1;
      ++at;
    } else if (const auto length = string_length(rest)) {
      at += *length;
    } else {
      break;
    }
    if (depth == 0) outline.unclosed.reset();
  }
  return outline;
}

}  // namespace lull
