// Reads TOML with toml++, which stops at the first error. To find the other errors and keep the
// good settings, the Reader blanks out the bad statement and parses the text again. The Flattener
// then turns the library's tree into a list of entries.
#include "app/config/toml.hpp"

#include <algorithm>
#include <map>

#include "app/config/part.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"
#include "engine/settings/setting.hpp"

// Some of the library's assertions fail on bad text, such as "[=]", which the library would
// otherwise reject properly. So they are turned off with TOML_ASSERT. With NDEBUG the library
// ignores that option and lets the optimiser assume the assertions, so NDEBUG is undefined here.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

namespace lull {
namespace {

constexpr std::string_view not_utf8 = "this is not UTF-8 text; save the file as UTF-8";
constexpr std::size_t max_syntax_errors = 20;
/// Each dot in a key nests one more table, and too many would overflow the library's stack.
constexpr std::ptrdiff_t max_dots_per_line = 1000;
/// This replaces a heading that has an error, so that its keys don't join the section above.
constexpr std::string_view placeholder_section = "unreadable-heading-";

/// The library has undefined behaviour when it tests whether one of these characters is a space.
/// They include "é" and "ж". The two spaces among them, U+00A0 and U+3000, are handled correctly.
bool is_mishandled(char32_t c) {
  return (c > 0xa0 && c < 0x500) || (c >= 0x2c00 && c < 0x3100 && c != 0x3000) ||
         (c >= 0xfb00 && c < 0xfeff);
}

/// Moves the mishandled characters between two Unicode planes, each given by its first code point.
std::string moved_to_plane(std::string_view text, char32_t from, char32_t to) {
  std::u32string characters = to_utf32(text);
  for (char32_t& c : characters) c = is_mishandled(c - from) ? c - from + to : c;
  return to_utf8(characters);
}

/// The text of a file. The library gets a copy in which each invalid byte is a "?", and each
/// mishandled character has been moved to a plane that Unicode leaves unassigned. Both changes keep
/// every line and column number. Text that comes from the library is moved back.
struct TomlSource {
  std::string_view text;
  std::vector<std::string_view> lines = split(text.substr(start_of_text(text)), '\n');
  /// Plane 4, or plane 8 if the text may use plane 4, whose UTF-8 starts with the byte F1.
  char32_t spare_plane = text.find('\xf1') == std::string_view::npos ? 0x40000 : 0x80000;

  std::string restored(std::string_view copy) const { return moved_to_plane(copy, spare_plane, 0); }
};

/// The first newline keeps the library from accepting a stray byte-order mark.
bool is_valid_toml(const std::string& text) {
  try {
    return toml::parse("\n" + text + "\n").is_table();
  } catch (const toml::parse_error&) {
    return false;
  }
}

/// Whether the line uses smart quotes as delimiters. Inside a string, as in "Joe’s", they are fine.
bool has_smart_delimiters(std::string_view line) {
  const std::size_t first = line.find_first_of("\"'");
  const std::size_t last = line.find_last_of("\"'");
  if (first == last) return has_smart_quotes(line);
  return has_smart_quotes(line.substr(0, first)) || has_smart_quotes(line.substr(last));
}

/// Returns advice on a line that has an error. It names a common typing error if the line shows
/// one, then `key_error` if there is one, and falls back on `reason`.
std::string advice_on(std::string_view line, std::string_view reason, std::string_view key_error) {
  const auto has = [&](std::string_view text) { return line.find(text) != std::string_view::npos; };
  const std::string_view value = trim(line.substr(line.find('=') + 1));
  if (trim(line).find('\r') != std::string_view::npos)
    return "its lines end in a bare CR; save the file with LF or CRLF";
  if (has("\u00a0")) return "it holds a no-break space; type a plain one";
  if (line.starts_with("```")) return "this is Markdown around the settings; remove the line";
  if (trim(line).starts_with('[') && !has("]")) return "the closing ] is missing";
  if (has_smart_delimiters(line))
    return R"(it has smart (curly) quotation marks; use straight ones, " or ')";
  if (has("\\") && has("\""))
    return "single quotes keep backslashes, as in 'C:\\Pictures\\logo.png'";
  if (has("=") && outline_of(value).unclosed == 0 && !value.starts_with('['))
    return "the closing quotation mark is missing";
  if (has(",") && parse_number(replace_all(value.substr(0, value.find('#')), ",", ".")))
    return "write numbers with a decimal point, not a comma";
  if (!key_error.empty()) return std::string(key_error);
  if (value.starts_with('{') && !has("}")) return "the closing } must be on the same line";
  if (!has("=") || value.find_first_of("\"'[{") != std::string_view::npos) return printable(reason);
  const std::string_view without_comment = trim(value.substr(0, value.find(" #")));
  return "put the value in quotation marks, as " + in_quotes(without_comment);
}

/// Returns the whole message for a line that has an error.
std::string explain(std::string_view line, std::string_view reason, std::string_view key_error) {
  if (!is_utf8(line)) return std::string(not_utf8);
  if (line.find('\0') != std::string_view::npos)
    return "this holds zero bytes, so it is damaged or UTF-16; save the file as UTF-8 text";
  return formatted("can't read {}: {}", in_quotes(trim(line)), advice_on(line, reason, key_error));
}

/// Returns the message for a line that opens a list or a multi-line string that is never closed.
std::string explain_unclosed(std::string_view line, std::string_view closer) {
  const auto comments = outline_of(line).comments;
  const bool closer_is_in_comment = !comments.empty() && trim(comments[0]).ends_with(closer);
  return formatted("can't read {}: {}", in_quotes(trim(line)),
                   closer_is_in_comment ? "a # starts a comment; put each colour in quotation marks"
                                        : formatted("the closing {} is missing", closer));
}

/// Whether the line starts with a heading, or with a key and "=".
bool starts_statement(std::string_view line) {
  line = trim(line);
  if (line.starts_with('[')) return true;
  if (line.find_first_of("\"'") == 0) line.remove_prefix(line.find(line[0], 1) + 1);
  return line.find('=') < line.find_first_of("\"'#");
}

/// Parses the text, and reports and skips each statement that has an error. Lines count from 0.
class Reader {
 public:
  Reader(const TomlSource& source, std::vector<TomlError>& errors)
      : source_(source), errors_(errors) {
    for (const std::string_view line : source.lines)
      lines_.push_back(moved_to_plane(with_invalid_bytes_masked(line), 0, source.spare_plane));
  }

  toml::table read() {
    for (std::size_t i = 0; i < lines_.size() && errors_.size() < max_syntax_errors; ++i) {
      if (std::ranges::count(lines_[i], '.') > max_dots_per_line)
        skip(i, i + 1, i, explain(source_.lines[i], "it has too many dots", ""));
    }
    while (errors_.size() < max_syntax_errors) {
      try {
        // The added empty line separates an error at the end of the file from one in the last line.
        return toml::parse(joined(0, lines_.size()) + "\n\n");
      } catch (const toml::parse_error& error) {
        skip_statement(error.source().begin.line - 1, source_.restored(error.description()));
      }
    }
    return {};
  }

 private:
  /// Finds and skips the statement that made the library stop. It may begin on an earlier line,
  /// since the library notices an unclosed value only at the next statement or the end of the file.
  void skip_statement(std::size_t stopped_at, std::string_view reason) {
    const std::size_t line = std::min(stopped_at, lines_.size() - 1);
    const bool is_at_end = stopped_at > line;
    const std::string before = joined(0, is_at_end ? lines_.size() : line);
    const auto opener = outline_of(before).unclosed;
    const std::string message = explain(source_.lines[line], reason, opener ? "" : key_error(line));
    if (!opener) return skip(line, next_statement(line), line, message);

    const std::size_t first = std::ranges::count(before.substr(0, *opener), '\n');
    const bool is_list = before[*opener] == '[';
    const std::string closer = is_list ? "]" : before.substr(*opener, 3);
    if (is_at_end || (is_list && starts_statement(lines_[line])))
      return skip(first, next_statement(first), first,
                  explain_unclosed(source_.lines[first], closer));
    // The error is inside a value of several lines, so the whole value is skipped.
    skip(first, is_list ? next_statement(line) : line_after(closer, line), line, message);
  }

  /// Says what is wrong with the key of a rejected statement, or returns "". A statement that is
  /// valid on its own can only have been rejected for clashing with an earlier one.
  std::string_view key_error(std::size_t line) const {
    const std::string statement = joined(line, next_statement(line));
    if (is_valid_toml(statement)) return "it is there twice; keep one";
    const std::size_t equals = lines_[line].find('=');
    if (equals == std::string::npos || trim(statement).starts_with('[')) return "";
    const bool is_key_valid = is_valid_toml(statement.substr(0, equals) + "= 0");
    return is_key_valid ? "" : "a key holds only plain letters, digits, - and _";
  }

  std::string joined(std::size_t first, std::size_t end) const {
    return join(std::span(lines_).subspan(first, end - first), "\n");
  }

  std::size_t next_statement(std::size_t line) const {
    while (++line < lines_.size() && !starts_statement(lines_[line])) continue;
    return line;
  }

  std::size_t line_after(std::string_view closer, std::size_t line) const {
    while (line + 1 < lines_.size() && lines_[line].find(closer) == std::string::npos) ++line;
    return line + 1;
  }

  /// Blanks out the lines from `first` up to `end`, and reports the error at `error_line`.
  void skip(std::size_t first, std::size_t end, std::size_t error_line, std::string message) {
    const bool is_heading = trim(lines_[first]).starts_with('[');
    errors_.push_back({static_cast<int>(error_line + 1), std::move(message), is_heading});
    for (std::size_t i = first; i < end; ++i) lines_[i].clear();
    if (is_heading) lines_[first] = formatted("[{}{}]", placeholder_section, first);
  }

  const TomlSource& source_;
  std::vector<TomlError>& errors_;
  std::vector<std::string> lines_;  ///< The library's copy, without the statements skipped so far.
};

/// Adds the headings and entries of the library's tree to a document.
class Flattener {
 public:
  Flattener(const TomlSource& source, TomlDocument& document)
      : source_(source), document_(document) {}

  void add_table(const toml::table& table, const std::string& section) {
    const std::string inner = split_section(section).second;
    const bool holds_headings = inner.empty() || inner + "." == script_heading;
    for (const auto& [key, node] : table) {
      const int line = static_cast<int>(key.source().begin.line);
      const std::string name = replace_all(lower_case(source_.restored(key.str())), "_", "-");
      if (name.starts_with(placeholder_section)) continue;
      if (node.is_table() && holds_headings) {
        const std::string heading = section.empty() ? name : formatted("{}.{}", section, name);
        document_.headings.push_back({heading, line, offset(node.source().begin)});
        add_table(*node.as_table(), heading.empty() ? "\"\"" : heading);
      } else if (section.empty() && node.is_array_of_tables()) {
        add_array_of_tables(*node.as_array(), name);
      } else {
        add_entry(section, name, line, node);
      }
    }
  }

 private:
  /// Spellings of one name, such as [[schedule]] and [[Schedule]], share one count.
  void add_array_of_tables(const toml::array& tables, const std::string& name) {
    for (const toml::node& table : tables) {
      const std::string section = formatted("{}[{}]", name, table_counts_[name]++);
      const toml::source_position start = table.source().begin;
      document_.headings.push_back({section, static_cast<int>(start.line), offset(start)});
      add_table(*table.as_table(), section);
    }
  }

  void add_entry(const std::string& section, const std::string& key, int line,
                 const toml::node& node) {
    TomlEntry entry{section,
                    key,
                    scalar_text(node),
                    line,
                    offset(node.source().begin),
                    offset(node.source().end)};
    entry.as_typed = as_typed(node);
    if (const toml::array* list = node.as_array()) read_list(*list, entry);
    // A comment may have invalid bytes, but in a value they would be read as "?".
    if (entry.value && entry.value->find('?') != std::string::npos &&
        !is_utf8(entry.written_in(source_.text))) {
      document_.errors.push_back({entry.line, std::string(not_utf8)});
    } else {
      document_.entries.push_back(std::move(entry));
    }
  }

  /// Leaves the entry without a value if any item is not a scalar.
  void read_list(const toml::array& list, TomlEntry& entry) const {
    // `as_typed` is skipped for long lists: it is slow, and no setting takes over 100 items.
    const bool is_short = list.size() <= 100;
    std::vector<std::string> items;
    std::vector<std::string> typed_items;
    for (const toml::node& node : list) {
      const auto item = scalar_text(node);
      if (!item) return;
      items.push_back(*item);
      if (is_short) typed_items.push_back(as_typed(node).value_or(""));
    }
    entry.value = join(items, ",");
    entry.items = std::move(items);
    if (is_short) entry.as_typed = join(typed_items, ",");
  }

  std::optional<std::string> scalar_text(const toml::node& node) const {
    if (const auto* text = node.as_string()) return source_.restored(text->get());
    if (const auto* integer = node.as_integer()) return formatted("{}", integer->get());
    if (const auto* number = node.as_floating_point()) return formatted("{}", number->get());
    if (const auto* boolean = node.as_boolean()) return formatted("{}", boolean->get());
    if (const auto time = node.value_exact<toml::time>())
      return formatted("{:02}:{:02}:{:02}", time->hour, time->minute, time->second);
    if (node.is_date() || node.is_date_time()) return as_written(node);
    return std::nullopt;
  }

  std::optional<std::string> as_typed(const toml::node& node) const {
    return node.is_number() ? as_written(node) : scalar_text(node);
  }

  std::string as_written(const toml::node& node) const {
    const std::size_t begin = offset(node.source().begin);
    return std::string(source_.text.substr(begin, offset(node.source().end) - begin));
  }

  /// Converts the library's line and column, which counts characters, to a byte offset in the text.
  std::size_t offset(toml::source_position position) const {
    if (position.line < 1 || position.line > source_.lines.size()) return source_.text.size();
    std::string_view rest = source_.lines[position.line - 1];
    // Lull never writes a longer line, and counting along one for each of its keys would be slow.
    constexpr std::uint32_t max_column = 20000;
    for (auto column = std::min(position.column, max_column); column > 1 && !rest.empty();
         --column) {
      do {
        rest.remove_prefix(1);
      } while (!rest.empty() && (rest.front() & 0xc0) == 0x80);
    }
    return rest.data() - source_.text.data();
  }

  const TomlSource& source_;
  TomlDocument& document_;
  std::map<std::string, std::size_t> table_counts_;
};

}  // namespace

std::optional<std::string_view> array_of_section(std::string_view section) {
  return section.ends_with(']') ? std::optional(section.substr(0, section.rfind('[')))
                                : std::nullopt;
}

std::size_t start_of_text(std::string_view text) {
  return text.starts_with("\xef\xbb\xbf") ? 3 : 0;
}

TomlDocument parse_toml(std::string_view text) {
  const TomlSource source{text};
  TomlDocument document;
  Flattener(source, document).add_table(Reader(source, document.errors).read(), "");
  std::ranges::sort(document.entries, {}, &TomlEntry::begin);
  std::ranges::stable_sort(document.headings, {}, &TomlHeading::begin);
  return document;
}

std::string toml_string(std::string_view text) {
  // Validated text holds no other character that needs escaping.
  const std::string escaped = replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"");
  return '"' + replace_all(escaped, "\n", "\\n") + '"';
}

}  // namespace lull
