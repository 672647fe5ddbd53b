#include "app/config/toml.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "engine/core/text.hpp"

namespace lull {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::size_t most_bad_lines = 20;
// The library walks nested tables by recursion, and each dot in a key nests one more.
constexpr std::ptrdiff_t most_dots_in_a_line = 1000;
/// Stands in for a heading that could not be read, so that its keys don't join the section above.
constexpr std::string_view lost_section = "unreadable-heading-";

using Lines = std::vector<std::string_view>;

std::string normalised(std::string_view key) { return replace_all(lower_case(key), "_", "-"); }

std::optional<std::string> scalar_text(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* whole = node.as_integer()) return fmt::to_string(whole->get());
  if (const auto* number = node.as_floating_point()) return fmt::to_string(number->get());
  if (const auto* toggle = node.as_boolean()) return fmt::to_string(toggle->get());
  return std::nullopt;
}

std::optional<std::string> value_text(const toml::node& node) {
  const toml::array* array = node.as_array();
  if (array == nullptr) return scalar_text(node);
  std::vector<std::string> items;
  for (const toml::node& element : *array) {
    const auto item = scalar_text(element);
    if (!item) return std::nullopt;
    items.push_back(*item);
  }
  return join(items, ",");
}

std::string explain(std::string_view line, std::string_view reason) {
  if (!is_utf8(line)) return "this is not UTF-8 text; save the file as UTF-8";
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
  } else if (has("\\") && has("\"")) {
    advice = "single quotes keep backslashes, as in 'C:\\Pictures\\logo.png'";
  } else if (has("“") || has("”") || has("‘") || has("’")) {
    advice = "use straight quotation marks";
  } else if (has(",") && parse_number(replace_all(value.substr(0, value.find('#')), ",", "."))) {
    advice = "write numbers with a decimal point, not a comma";
  } else if (reason.find("redefine") != std::string_view::npos) {
    advice = "it is there twice; keep one";
  } else if (has("=") && value.find_first_of("\"'[") == std::string_view::npos) {
    advice = "put the value in quotation marks, as " +
             in_quotes(trim(value.substr(0, value.find(" #"))));
  }
  return fmt::format("can't read {}: {}", in_quotes(trim(line)), advice);
}

/// Parses, striking out each line that the library stops at.
toml::table parse_readable(const Lines& lines, std::vector<Problem>& problems) {
  std::vector<std::string> kept(lines.begin(), lines.end());
  const auto strike = [&](std::size_t index, std::string_view reason) {
    problems.push_back({static_cast<int>(index + 1), explain(lines[index], reason)});
    const bool heading = trim(lines[index]).starts_with('[');
    kept[index] = heading ? fmt::format("[{}{}]", lost_section, index) : "";
  };
  for (std::size_t i = 0; i < lines.size() && problems.size() < most_bad_lines; ++i) {
    const bool too_deep = std::ranges::count(lines[i], '.') > most_dots_in_a_line;
    if (!is_utf8(lines[i]) || too_deep) strike(i, "it has too many dots");
  }
  while (problems.size() < most_bad_lines) {
    try {
      return toml::parse(join(kept, "\n") + "\n");
    } catch (const toml::parse_error& error) {
      // An unclosed string or list is noticed at the end of the text, not where it began.
      auto index = std::clamp<std::size_t>(error.source().begin.line, 1, lines.size()) - 1;
      while (index > 0 && trim(kept[index]).empty()) --index;
      strike(index, error.description());
    }
  }
  return {};
}

class Flattener {
 public:
  Flattener(std::string_view text, const Lines& lines, TomlDocument& document)
      : text_(text), lines_(lines), document_(document) {}

  void add(const toml::table& table, const std::string& section) {
    for (const auto& [key, node] : table) {
      const int line = static_cast<int>(key.source().begin.line);
      const std::string name = normalised(key.str());
      if (name.starts_with(lost_section)) continue;
      if (section.empty() && node.is_table()) {
        document_.headings.push_back({name, line});
        add(*node.as_table(), name.empty() ? "\"\"" : name);
      } else {
        document_.entries.push_back({section, name, value_text(node), line,
                                     offset(node.source().begin), offset(node.source().end)});
      }
    }
  }

 private:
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
};

}  // namespace

TomlDocument parse_toml(std::string_view text) {
  const Lines lines =
      split(text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0), '\n');
  TomlDocument document;
  Flattener(text, lines, document).add(parse_readable(lines, document.problems), "");
  std::ranges::sort(document.entries, {}, &TomlEntry::begin);
  return document;
}

std::string toml_string(std::string_view text) {
  // Validated text holds no other character that needs escaping.
  const std::string escaped = replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"");
  return '"' + replace_all(escaped, "\n", "\\n") + '"';
}

}  // namespace lull
