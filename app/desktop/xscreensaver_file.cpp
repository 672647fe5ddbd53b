// Parses and edits ~/.xscreensaver, which has a "key: value" on each line. A backslash joins a line
// to the next, and "\n" ends an item of a list. Of two lines with one key, the later counts.
#include "app/desktop/xscreensaver_file.hpp"

#include <cmath>

#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"

namespace lull::desktop::xscreensaver {
namespace {

constexpr std::size_t not_in_text = std::string_view::npos;
/// The label that marks Lull's item. XScreenSaver keeps labels when it rewrites the file.
constexpr std::string_view lull_name = "\"Lull, as saved\"";
constexpr std::string_view line_continuation = "\\\n";

struct Line {
  std::size_t begin;
  std::size_t value;  ///< the index just after the colon
  std::size_t end;    ///< the index of the line break
};

std::optional<Line> find_line(std::string_view text, std::string_view key) {
  std::optional<Line> found;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = text.find('\n', begin);
    while (end != not_in_text && end > begin && text[end - 1] == '\\')
      end = text.find('\n', end + 1);
    end = std::min(end, text.size());
    const std::size_t colon = text.substr(0, end).find(':', begin);
    if (colon != not_in_text &&
        lower_case(trim(text.substr(begin, colon - begin))) == lower_case(key))
      found = {begin, colon + 1, end};
  }
  return found;
}

std::string_view value_of(std::string_view text, const Line& line) {
  return text.substr(line.value, line.end - line.value);
}

/// Returns the index of the list's next "\n" separator, or the list's length if there is none.
std::size_t item_end(std::string_view list, std::size_t from) {
  while (from < list.size() && !list.substr(from).starts_with("\\n"))
    from += list[from] == '\\' ? 2 : 1;
  return std::min(from, list.size());
}

std::string with_plain_value(std::string text, std::string_view key,
                             const std::optional<std::string>& value) {
  const std::optional<Line> line = find_line(text, key);
  // A new line goes at the top, because the last line may end in a backslash.
  if (!line) return value ? formatted("{}: {}\n{}", key, *value, text) : text;
  if (!value) return text.erase(line->begin, line->end + 1 - line->begin);
  const std::string_view padded = value_of(text, *line);
  const std::string_view old = trim(padded);
  return text.replace(old.empty() ? line->end : old.data() - text.data(), old.size(), *value);
}

/// Keeps `selected` on the same program after an insertion (`step` 1) or removal (-1) at `place`.
std::string with_selection_moved(const std::string& text, int place, int step) {
  const std::string value = value_in(text, "selected").value_or("");
  const double selected = parse_number(value).value_or(-1);
  // Only a plain integer is changed, because any other spelling could not be restored exactly.
  const bool is_plain =
      selected < 1e6 && value == std::to_string(static_cast<int>(std::max(0.0, selected)));
  if (!is_plain || std::min(selected, selected + step) < place) return text;
  return with_plain_value(text, "selected", formatted("{}", selected + step));
}

struct Item {
  Line list;
  int place;  ///< the item's index in the list of programs
  std::size_t begin;
  std::size_t end;  ///< the index of the "\n" that ends the item
};

std::optional<Item> find_lull(std::string_view text) {
  const std::optional<Line> list = find_line(text, "programs");
  if (!list) return std::nullopt;
  int place = 0;
  for (std::size_t begin = list->value, end = 0; begin < list->end; begin = end + 2) {
    end = item_end(text.substr(0, list->end), begin);
    const std::string_view item = text.substr(begin, end - begin);
    if (item.find(lull_name) != not_in_text) return Item{*list, place, begin, end};
    if (!trim(replace_all(item, line_continuation, "")).empty()) ++place;
  }
  return std::nullopt;
}

std::string with_lull(std::string text, const std::string& command) {
  const std::string item = formatted(" {} {} ", lull_name, replace_all(command, "\\", "\\\\"));
  if (const std::optional<Item> old = find_lull(text))
    return text.replace(old->begin, old->end - old->begin, item);
  if (const std::optional<Line> list = find_line(text, "programs")) {
    text.insert(list->value, formatted("{}\\n{}", item, line_continuation));
  } else {
    text.insert(0, formatted("programs:{}\\n\n", item));
  }
  return with_selection_moved(text, 0, 1);
}

std::string without_lull(std::string text) {
  const std::optional<Item> item = find_lull(text);
  if (!item) return text;
  std::size_t end = std::min(item->end + 2, item->list.end);
  if (item->begin == item->list.value && end == item->list.end) {
    text = with_plain_value(text, "programs", std::nullopt);
  } else {
    if (item->begin == item->list.value && text.substr(end).starts_with(line_continuation))
      end += line_continuation.size();
    text.erase(item->begin, end - item->begin);
  }
  return with_selection_moved(text, item->place, -1);
}

}  // namespace

std::optional<std::string> value_in(std::string_view text, std::string_view key) {
  if (key != lull_program) {
    const std::optional<Line> line = find_line(text, key);
    return line ? std::optional(std::string(trim(value_of(text, *line)))) : std::nullopt;
  }
  const std::optional<Item> item = find_lull(text);
  if (!item) return std::nullopt;
  const std::size_t begin = text.find(lull_name, item->begin) + lull_name.size();
  const std::string command =
      replace_all(text.substr(begin, item->end - begin), line_continuation, "");
  return replace_all(trim(command), "\\\\", "\\");
}

std::string with_value(std::string text, std::string_view key,
                       const std::optional<std::string>& value) {
  if (key != lull_program) return with_plain_value(std::move(text), key, value);
  return value ? with_lull(std::move(text), *value) : without_lull(std::move(text));
}

int place_of_lull(std::string_view text) {
  const std::optional<Item> item = find_lull(text);
  return item ? item->place : 0;
}

std::optional<double> parse_time(std::string_view value) {
  const std::vector<std::string_view> parts = split(value, ':');
  double total = 0;
  for (const std::string_view part : parts) {
    const std::optional<double> number = parse_number(part);
    if (!number) return std::nullopt;
    total = 60 * total + *number;
  }
  return parts.size() == 1 ? 60 * total : total;
}

std::string format_time(double seconds) {
  const auto whole = static_cast<int>(std::ceil(seconds));
  return formatted("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace lull::desktop::xscreensaver
