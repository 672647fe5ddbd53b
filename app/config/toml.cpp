#include "app/config/toml.hpp"

#include <algorithm>
#include <map>

#include "app/config/toml_library.hpp"
#include "app/config/toml_outline.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"
#include "engine/settings/setting.hpp"

namespace lull {
namespace {

constexpr std::string_view not_utf8 = "this is not UTF-8 text; save the file as UTF-8";
constexpr std::size_t most_bad_lines = 20;
// The library walks nested tables by recursion, and each dot in a key nests one more.
constexpr std::ptrdiff_t most_dots_in_a_line = 1000;
/// Stands in for a heading that could not be read, so that its keys don't join the section above.
constexpr std::string_view lost_section = "unreadable-heading-";

using Lines = std::vector<std::string_view>;

std::string normalised(std::string_view key) { return replace_all(lower_case(key), "_", "-"); }

std::optional<std::string> scalar_text(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* whole = node.as_integer()) return formatted("{}", whole->get());
  if (const auto* number = node.as_floating_point()) return formatted("{}", number->get());
  if (const auto* toggle = node.as_boolean()) return formatted("{}", toggle->get());
  if (const auto* time = node.as_time())
    return formatted("{:02}:{:02}:{:02}", time->get().hour, time->get().minute, time->get().second);
  return std::nullopt;
}

std::optional<std::vector<std::string>> list_items(const toml::node& node) {
  const toml::array* array = node.as_array();
  if (array == nullptr) return std::nullopt;
  std::vector<std::string> items;
  for (const toml::node& element : *array) {
    const auto item = scalar_text(element);
    if (!item) return std::nullopt;
    items.push_back(*item);
  }
  return items;
}

/// Smart quotes are fine between straight ones, as in "Joe’s".
bool is_quoted_smartly(std::string_view line) {
  const std::size_t first = line.find_first_of("\"'");
  const std::size_t last = line.find_last_of("\"'");
  if (first == last) return has_smart_quotes(line);
  return has_smart_quotes(line.substr(0, first)) || has_smart_quotes(line.substr(last));
}

std::string explain(std::string_view line, std::string_view reason) {
  if (!is_utf8(line)) return std::string(not_utf8);
  if (line.find('\0') != std::string_view::npos) {
    return "this holds zero bytes, so it is damaged or UTF-16; save the file as UTF-8 text";
  }
  const auto has = [&](std::string_view text) { return line.find(text) != std::string_view::npos; };
  const std::string_view value = trim(line.substr(line.find('=') + 1));
  std::string advice = printable(reason);
  if (trim(line).find('\r') != std::string_view::npos) {
    advice = "its lines end in a bare CR; save the file with LF or CRLF";
  } else if (has("\u00a0")) {
    advice = "it holds a no-break space; type a plain one";
  } else if (line.starts_with("```")) {
    advice = "this is Markdown around the settings; remove the line";
  } else if (trim(line).starts_with('[') && !has("]")) {
    advice = "the closing ] is missing";
  } else if (is_quoted_smartly(line)) {
    advice = R"(it has smart (curly) quotation marks; use straight ones, " or ')";
  } else if (has("\\") && has("\"")) {
    advice = "single quotes keep backslashes, as in 'C:\\Pictures\\logo.png'";
  } else if (has("=") && outline_of(value).unclosed == 0 && !value.starts_with('[')) {
    advice = "the closing quotation mark is missing";
  } else if (has(",") && parse_number(replace_all(value.substr(0, value.find('#')), ",", "."))) {
    advice = "write numbers with a decimal point, not a comma";
  } else if (reason.find("redefine") != std::string_view::npos) {
    advice = "it is there twice; keep one";
  } else if (has("=") && reason.find("expected '='") != std::string_view::npos) {
    advice = "a key holds only plain letters, digits, - and _";
  } else if (value.starts_with('{') && !has("}")) {
    advice = "the closing } must be on the same line";
  } else if (has("=") && value.find_first_of("\"'[") == std::string_view::npos) {
    advice = "put the value in quotation marks, as " +
             in_quotes(trim(value.substr(0, value.find(" #"))));
  }
  return formatted("can't read {}: {}", in_quotes(trim(line)), advice);
}

/// Why the value that this line opens is never closed.
std::string explain_unclosed(std::string_view line, std::string_view closer) {
  const auto comments = outline_of(line).comments;
  const bool is_hidden = !comments.empty() && trim(comments[0]).ends_with(closer);
  return formatted("can't read {}: {}", in_quotes(trim(line)),
                   is_hidden ? "a # starts a comment; put each colour in quotation marks"
                             : formatted("the closing {} is missing", closer));
}

/// Whether it is a heading, or has a key.
bool starts_statement(std::string_view line) {
  line = trim(line);
  if (line.starts_with('[')) return true;
  if (line.find_first_of("\"'") == 0) line.remove_prefix(line.find(line[0], 1) + 1);
  return line.find('=') < line.find_first_of("\"'#");
}

/// Parses, striking out each statement that the library stops at.
class Reader {
 public:
  Reader(const Lines& lines, std::vector<Problem>& problems) : lines_(lines), problems_(problems) {
    for (const std::string_view line : lines) kept_.push_back(with_invalid_bytes_masked(line));
  }

  toml::table read() {
    for (std::size_t i = 0; i < lines_.size() && problems_.size() < most_bad_lines; ++i) {
      if (std::ranges::count(lines_[i], '.') > most_dots_in_a_line)
        strike(i, i + 1, {line_number(i), explain(lines_[i], "it has too many dots")});
    }
    while (problems_.size() < most_bad_lines) {
      try {
        return toml::parse(join(kept_, "\n") + "\n");
      } catch (const toml::parse_error& error) {
        blame(std::clamp<std::size_t>(error.source().begin.line, 1, lines_.size()) - 1,
              error.description());
      }
    }
    return {};
  }

 private:
  static int line_number(std::size_t index) { return static_cast<int>(index + 1); }

  /// The library notices a value that is not closed only at the next statement, or at the end.
  void blame(std::size_t index, std::string_view reason) {
    const Problem here{line_number(index), explain(lines_[index], reason)};
    const bool at_end = reason.find("end-of-file") != std::string_view::npos;
    const std::string before = join(std::span(kept_).first(at_end ? kept_.size() : index), "\n");
    const auto opened = outline_of(before).unclosed;
    if (!opened) return strike(index, next_statement(index), here);

    const auto first =
        static_cast<std::size_t>(std::ranges::count(before.substr(0, *opened), '\n'));
    const bool is_list = before[*opened] == '[';
    const std::string closer = is_list ? "]" : before.substr(*opened, 3);
    if (at_end || (is_list && starts_statement(kept_[index]))) {
      return strike(first, next_statement(first),
                    {line_number(first), explain_unclosed(lines_[first], closer)});
    }
    // The fault is within the value, so all of that goes.
    strike(first, is_list ? next_statement(index) : line_after(closer, index), here);
  }

  std::size_t next_statement(std::size_t index) const {
    while (++index < kept_.size() && !starts_statement(kept_[index])) continue;
    return index;
  }

  std::size_t line_after(std::string_view mark, std::size_t index) const {
    while (index + 1 < kept_.size() && kept_[index].find(mark) == std::string::npos) ++index;
    return index + 1;
  }

  void strike(std::size_t first, std::size_t end, Problem problem) {
    const bool heading = trim(kept_[first]).starts_with('[');
    problems_.emplace_back(std::move(problem)).is_of_heading = heading;
    for (std::size_t i = first; i < end; ++i) kept_[i].clear();
    if (heading) kept_[first] = formatted("[{}{}]", lost_section, first);
  }

  const Lines& lines_;
  std::vector<Problem>& problems_;
  std::vector<std::string> kept_;
};

class Flattener {
 public:
  Flattener(std::string_view text, const Lines& lines, TomlDocument& document)
      : text_(text), lines_(lines), document_(document) {}

  void add(const toml::table& table, const std::string& section) {
    for (const auto& [key, node] : table) {
      const int line = static_cast<int>(key.source().begin.line);
      const std::string name = normalised(key.str());
      if (name.starts_with(lost_section)) continue;
      if (node.is_table() && (section.empty() || section + "." == script_heading)) {
        const std::string heading = section.empty() ? name : formatted("{}.{}", section, name);
        document_.headings.push_back({heading, line, offset(node.source().begin)});
        add(*node.as_table(), heading.empty() ? "\"\"" : heading);
      } else if (section.empty() && node.is_array_of_tables()) {
        add_elements(*node.as_array(), name);
      } else {
        const auto items = list_items(node);
        add({section, name, items ? join(*items, ",") : scalar_text(node), line,
             offset(node.source().begin), offset(node.source().end), items, as_typed(node)});
      }
    }
  }

 private:
  /// They count on through the spellings of one name.
  void add_elements(const toml::array& tables, const std::string& name) {
    for (const toml::node& table : tables) {
      const std::string section = element_section(name, elements_[name]++);
      const toml::source_position start = table.source().begin;
      document_.headings.push_back({section, static_cast<int>(start.line), offset(start)});
      add(*table.as_table(), section);
    }
  }

  std::optional<std::string> as_typed(const toml::node& node) const {
    if (node.is_number()) {
      const std::size_t begin = offset(node.source().begin);
      return std::string(text_.substr(begin, offset(node.source().end) - begin));
    }
    // No setting takes a longer list, and finding each number's place takes time.
    constexpr std::size_t longest_list = 100;
    if (!list_items(node) || node.as_array()->size() > longest_list) return scalar_text(node);
    std::vector<std::string> items;
    for (const toml::node& item : *node.as_array()) items.push_back(as_typed(item).value_or(""));
    return join(items, ",");
  }

  void add(TomlEntry entry) {
    // Only the library's copy is masked, and in a value each byte matters.
    if (entry.value && entry.value->find('?') != std::string::npos &&
        !is_utf8(entry.written_in(text_))) {
      document_.problems.push_back({entry.line, std::string(not_utf8)});
    } else {
      document_.entries.push_back(std::move(entry));
    }
  }

  /// The library counts characters, not bytes.
  std::size_t offset(toml::source_position position) const {
    if (position.line < 1 || position.line > lines_.size()) return text_.size();
    std::string_view rest = lines_[position.line - 1];
    // Lines that long hold nothing that Lull wrote, and counting along them for each key is slow.
    constexpr std::uint32_t longest_line = 20000;
    for (std::uint32_t column = std::min(position.column, longest_line);
         column > 1 && !rest.empty(); --column) {
      do {
        rest.remove_prefix(1);
      } while (!rest.empty() && (rest.front() & 0xc0) == 0x80);
    }
    return rest.data() - text_.data();
  }

  std::string_view text_;
  const Lines& lines_;
  TomlDocument& document_;
  std::map<std::string, std::size_t> elements_;
};

}  // namespace

std::string element_section(std::string_view name, std::size_t index) {
  return formatted("{}[{}]", name, index);
}

std::optional<std::string_view> array_of_section(std::string_view section) {
  return section.ends_with(']') ? std::optional(section.substr(0, section.rfind('[')))
                                : std::nullopt;
}

std::size_t start_of_text(std::string_view text) {
  return text.starts_with("\xef\xbb\xbf") ? 3 : 0;
}

TomlDocument parse_toml(std::string_view text) {
  const Lines lines = split(text.substr(start_of_text(text)), '\n');
  TomlDocument document;
  Flattener(text, lines, document).add(Reader(lines, document.problems).read(), "");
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
