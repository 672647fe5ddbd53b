// A key can be written in several ways, and which of them fits depends on how its section was
// written. So each way is tried, and the first whose result reads back as it should is taken.
#include "app/config/toml_edit.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "app/config/toml.hpp"
#include "app/config/toml_outline.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

/// All that an edit must keep.
struct Contents {
  std::multimap<std::pair<std::string, std::string>, std::string> values;  ///< as they are written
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

/// The comments within a list of several lines move above it.
std::string replaced(std::string text, const TomlEntry& entry, const std::string& value) {
  std::string comments;
  for (const std::string_view comment : outline_of(entry.written_in(text)).comments)
    comments += formatted("{}{}", comment, newline_of(text));
  text.replace(entry.begin, entry.end - entry.begin, value);
  return text.insert(start_of_line(text, entry.begin), comments);
}

/// A script's name may have letters that TOML takes only in quotation marks.
std::string written_heading(const std::string& section) {
  if (std::ranges::all_of(section, [](unsigned char byte) { return byte < 0x80; })) return section;
  const std::size_t name = section.find('.') + 1;
  return section.substr(0, name) + toml_string(section.substr(name));
}

std::vector<std::string> ways_to_add(const std::string& text, const TomlDocument& document,
                                     const std::string& section, const std::string& entry) {
  const std::string newline(newline_of(text));
  const std::string written = written_heading(section);
  std::vector<std::string> ways;
  const auto insert = [&](std::size_t offset, const std::string& words) {
    ways.push_back(std::string(text).insert(std::min(offset, text.size()), words));
  };
  const auto last = std::ranges::find(document.entries.rbegin(), document.entries.rend(), section,
                                      &TomlEntry::section);
  if (last != document.entries.rend()) {
    insert(start_of_next_line(text, last->end), entry + newline);
    insert(last->end, ", " + entry);  // in an inline table
    insert(start_of_next_line(text, last->end), written + "." + entry + newline);
    insert(start_of_next_line(text, last->end),
           written.substr(written.find('.') + 1) + "." + entry + newline);  // under [scenes]
  }
  const auto heading = std::ranges::find(document.headings, section, &TomlHeading::section);
  if (heading != document.headings.end()) {
    insert(start_of_next_line(text, heading->begin), entry + newline);
    insert(heading->begin + 1, " " + entry + " ");  // in an empty inline table
  }
  if (section.empty()) {
    insert(start_of_next_line(text, text.find(newline + newline)),
           entry + newline);  // below a title
    insert(start_of_text(text), entry + newline);
  } else {
    insert(text.size(), formatted("{0}[{1}]{0}{2}{0}", newline, written, entry));
  }
  return ways;
}

}  // namespace

std::optional<std::string> with_toml_value(std::string text, const std::string& section,
                                           const std::string& key, const std::string& value) {
  if (text.size() > start_of_text(text) && !text.ends_with('\n')) text += newline_of(text);
  const TomlDocument document = parse_toml(text);
  if (!document.problems.empty()) return std::nullopt;

  Contents wanted = contents_of(text, document);
  std::vector<std::string> ways;
  const auto old = std::ranges::find_if(document.entries, [&](const TomlEntry& entry) {
    return entry.section == section && entry.key == key;
  });
  if (old == document.entries.end()) {
    wanted.values.emplace(std::pair(section, key), value);
    ways = ways_to_add(text, document, section, key + " = " + value);
  } else {
    wanted.values.lower_bound({section, key})->second = value;
    ways = {replaced(text, *old, value)};
  }
  for (std::string& way : ways) {
    const TomlDocument result = parse_toml(way);
    if (result.problems.empty() && contents_of(way, result) == wanted) return std::move(way);
  }
  return std::nullopt;
}

std::optional<std::string> with_section_commented(std::string text, const std::string& section,
                                                  std::string_view mark) {
  const TomlDocument document = parse_toml(text);
  auto wanted = contents_of(text, document).values;
  std::erase_if(wanted, [&](const auto& value) { return value.first.first == section; });
  std::set<std::size_t, std::greater<>> lines;  // from the last, so that the others stay put
  for (const TomlHeading& heading : document.headings) {
    if (heading.section == section) lines.insert(start_of_line(text, heading.begin));
  }
  for (const TomlEntry& entry : document.entries) {
    if (entry.section == section) lines.insert(start_of_line(text, entry.begin));
  }
  for (const std::size_t line : lines) text.insert(line, mark);
  const TomlDocument result = parse_toml(text);
  if (!result.problems.empty() || contents_of(text, result).values != wanted) return std::nullopt;
  return text;
}

}  // namespace lull
