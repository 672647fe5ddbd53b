// Edits TOML text in place, so that the user's comments and layout survive.
//
// A key can be written in several ways, and which of them fits depends on how its section was
// written. So each candidate edit is parsed again, and the first that gives the expected values
// and comments is used.

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "app/config/part.hpp"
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

std::string with_last_newline(std::string text) {
  if (text.size() > start_of_text(text) && !text.ends_with('\n')) text += newline_of(text);
  return text;
}

/// Returns the comments in a piece of the text, each on a line of its own.
std::string comments_in(std::string_view piece, std::string_view text) {
  std::string comments;
  for (const std::string_view comment : outline_of(piece).comments)
    comments += formatted("{}{}", comment, newline_of(text));
  return comments;
}

/// Replaces the bytes from `begin` to `end`, which include the entry's value. Any comments inside a
/// multi-line list are moved above the entry.
std::string with_replaced(std::string text, const TomlEntry& entry, std::size_t begin,
                          std::size_t end, const std::string& replacement) {
  const std::string comments = comments_in(entry.written_in(text), text);
  text.replace(begin, end - begin, replacement);
  return text.insert(start_of_line(text, begin), comments);
}

/// Quotes a script's name if it has non-ASCII letters, which TOML allows only in quoted keys.
std::string written_path(std::string_view path) {
  std::vector<std::string> names;
  for (const std::string_view name : split(path, '.')) {
    const bool is_plain = std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; });
    names.push_back(is_plain ? std::string(name) : toml_string(name));
  }
  return join(names, ".");
}

/// Returns copies of the text with the entry added in each place where it might belong, best first.
std::vector<std::string> candidates_with_entry(const std::string& text,
                                               const TomlDocument& document,
                                               const std::string& section,
                                               const std::string& entry) {
  const std::string newline(newline_of(text));
  std::vector<std::string> candidates;
  const auto insert = [&](std::size_t offset, const std::string& addition) {
    candidates.push_back(std::string(text).insert(std::min(offset, text.size()), addition));
  };
  // The entry as it is, and then with more and more of its section as a dotted key.
  std::vector<std::string> spellings{entry};
  for (auto names = split(section, '.'); !section.empty() && !names.empty(); names.pop_back())
    spellings.push_back(formatted("{}.{}", written_path(names.back()), spellings.back()));

  // It goes with its own section's keys or, within a part, with that part's.
  std::vector<std::string> homes{section};
  if (const auto [part, inner] = split_section(section); !part.empty() && !inner.empty())
    homes.push_back(part);
  for (const std::string& home : homes) {
    const auto last = std::ranges::find(document.entries.rbegin(), document.entries.rend(), home,
                                        &TomlEntry::section);
    const auto heading = std::ranges::find(document.headings, home, &TomlHeading::section);
    // In each case it may have a line of its own, or be in an inline table.
    for (const std::string& spelling : spellings) {
      if (last == document.entries.rend()) break;
      insert(start_of_next_line(text, last->end), spelling + newline);
      insert(last->end, ", " + spelling);
    }
    for (const std::string& spelling : spellings) {
      if (heading == document.headings.end()) break;
      insert(start_of_next_line(text, heading->begin), spelling + newline);
      insert(heading->begin + 1, " " + spelling + " ");
    }
  }
  if (section.empty()) {
    // A top-level key goes below the first paragraph, which may be a title, or else at the top.
    insert(start_of_next_line(text, text.find(newline + newline)), entry + newline);
    insert(start_of_text(text), entry + newline);
  } else {
    insert(text.size(), formatted("{0}[{1}]{0}{2}{0}", newline, written_path(section), entry));
  }
  return candidates;
}

std::optional<std::string> first_with(const Contents& expected,
                                      std::vector<std::string> candidates) {
  for (std::string& candidate : candidates) {
    const TomlDocument result = parse_toml(candidate);
    if (result.errors.empty() && contents_of(candidate, result) == expected)
      return std::move(candidate);
  }
  return std::nullopt;
}

const TomlEntry* find_entry(const TomlDocument& document, const std::string& section,
                            const std::string& key) {
  const auto found = std::ranges::find_if(document.entries, [&](const TomlEntry& entry) {
    return entry.section == section && entry.key == key;
  });
  return found == document.entries.end() ? nullptr : &*found;
}

/// Returns where the heading's line starts, or the first of the comment lines just above it.
std::size_t start_of_block(std::string_view text, const TomlHeading& heading) {
  std::size_t start = start_of_line(text, heading.begin);
  while (start > start_of_text(text)) {
    const std::size_t above = start_of_line(text, start - 1);
    if (!trim(text.substr(above, start - above)).starts_with('#')) break;
    start = above;
  }
  return start;
}

/// Returns the lines of each [[name]] entry, without the blank ones at its end.
std::vector<std::string_view> blocks_of(std::string_view text, const TomlDocument& document,
                                        std::string_view name) {
  std::vector<std::string_view> blocks;
  for (auto heading = document.headings.begin(); heading != document.headings.end(); ++heading) {
    if (array_of_section(heading->section) != name) continue;
    const auto next = std::find_if(heading, document.headings.end(), [&](const TomlHeading& other) {
      return split_section(other.section).first != heading->section;
    });
    const std::size_t start = start_of_block(text, *heading);
    const std::size_t limit =
        next == document.headings.end() ? text.size() : start_of_block(text, *next);
    const std::size_t last = text.substr(0, limit).find_last_not_of(" \t\r\n");
    blocks.push_back(text.substr(start, std::max(start, start_of_next_line(text, last)) - start));
  }
  return blocks;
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
  text = with_last_newline(std::move(text));
  const TomlDocument document = parse_toml(text);
  if (!document.errors.empty()) return std::nullopt;

  Contents expected = contents_of(text, document);
  if (const TomlEntry* old = find_entry(document, section, key)) {
    expected.values.lower_bound({section, key})->second = value;
    return first_with(expected, {with_replaced(text, *old, old->begin, old->end, value)});
  }
  expected.values.emplace(std::pair(section, key), value);
  return first_with(expected, candidates_with_entry(text, document, section, key + " = " + value));
}

std::optional<std::string> without_toml_value(std::string text, const std::string& section,
                                              const std::string& key) {
  const TomlDocument document = parse_toml(text);
  const TomlEntry* const old = find_entry(document, section, key);
  if (old == nullptr) return text;
  Contents expected = contents_of(text, document);
  expected.values.erase(expected.values.lower_bound({section, key}));
  const auto without = [&](std::size_t begin, std::size_t end) {
    return with_replaced(text, *old, std::min(begin, old->begin), std::min(end, text.size()), "");
  };
  // It has a line of its own, perhaps with a comment, or it is in an inline table.
  const std::size_t line = start_of_line(text, old->begin);
  const std::size_t mark = text.substr(0, old->begin).find_last_of(",{");
  const std::size_t rest = text.find_first_not_of(" \t", old->end);
  return first_with(expected, {without(line, start_of_next_line(text, old->end)),
                               without(line, rest), without(mark, old->end),
                               without(mark + 1, rest + 1), without(mark + 1, old->end)});
}

std::string with_table_added(std::string text, std::string_view name) {
  const std::string_view newline = newline_of(text);
  return formatted("{1}{0}[[{2}]]{0}", newline, with_last_newline(std::move(text)), name);
}

std::optional<std::string> with_tables_in_order(std::string text, std::string_view name,
                                                const std::vector<std::size_t>& order) {
  text = with_last_newline(std::move(text));
  const TomlDocument document = parse_toml(text);
  const std::vector<std::string_view> blocks = blocks_of(text, document, name);
  std::string result;
  std::size_t copied = 0;
  auto next = order.begin();
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    const auto start = static_cast<std::size_t>(blocks[i].data() - text.data());
    if (start < copied) return std::nullopt;  // the entries are inline tables on one line
    result += text.substr(copied, start - copied);
    result += std::ranges::count(order, i) > 0 ? std::string(blocks.at(*next++))
                                               : comments_in(blocks[i], text);
    copied = start + blocks[i].size();
  }
  result += text.substr(copied);

  Contents expected = contents_of(text, document);
  for (const auto& [path, value] : std::exchange(expected.values, {})) {
    const auto [part, inner] = split_section(path.first);
    const auto place = std::ranges::find(
        order, part, [&](std::size_t number) { return formatted("{}[{}]", name, number); });
    if (array_of_section(part) != name) expected.values.emplace(path, value);
    if (place == order.end()) continue;
    const std::string section =
        formatted("{}[{}]{}", name, place - order.begin(), path.first.substr(part.size()));
    expected.values.emplace(std::pair(section, path.second), value);
  }
  return first_with(expected, {result});
}

std::optional<std::string> with_section_commented(std::string text, const std::string& section,
                                                  std::string_view mark) {
  const TomlDocument document = parse_toml(text);
  auto expected = contents_of(text, document).values;
  const auto is_it = [&](const std::string& other) {
    return split_section(other).second == section;
  };
  std::erase_if(expected, [&](const auto& value) { return is_it(value.first.first); });
  // The last line is marked first, so that the offsets of the earlier ones stay valid.
  std::set<std::size_t, std::greater<>> line_starts;
  for (const TomlHeading& heading : document.headings) {
    if (is_it(heading.section)) line_starts.insert(start_of_line(text, heading.begin));
  }
  for (const TomlEntry& entry : document.entries) {
    if (is_it(entry.section)) line_starts.insert(start_of_line(text, entry.begin));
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
