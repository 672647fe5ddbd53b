#include "app/desktop/linux/methods/autostart_entry.hpp"

#include <array>

#include "app/desktop/linux/methods/desktop_entry.hpp"
#include "engine/core/formatted.hpp"

namespace lull::desktop::autostart {
namespace {

using namespace desktop_entry;

/// A line that has no key, such as a comment, is returned whole.
std::string_view key_of(std::string_view line) { return trim(line.substr(0, line.find('='))); }

/// Replaces or adds the line with that key under the main heading. An empty `line` removes it.
std::string with_line(std::string_view text, std::string_view key, std::string_view line) {
  std::vector<std::string> lines;
  for (const std::string_view old : split(text, '\n')) lines.emplace_back(old);
  if (lines.back().empty()) lines.pop_back();
  auto first = std::ranges::find(lines, heading, trim);
  if (first == lines.end()) first = lines.emplace(lines.begin(), heading);
  const auto last = std::find_if(first + 1, lines.end(),
                                 [](const std::string& next) { return next.starts_with('['); });
  auto place = std::ranges::find(first, last, key, key_of);
  if (place != last) place = lines.erase(place);
  if (!line.empty()) lines.emplace(place, line);
  return join(lines, "\n") + "\n";
}

std::string with_value(std::string_view text, std::string_view key, std::string_view value) {
  return with_line(text, key, value.empty() ? "" : formatted("{}={}", key, value));
}

std::string command_for(const std::string& program, std::string_view mode) {
  return formatted("{} {} {}", exec_program(program), mode, flag);
}

bool is_as_lull_writes_it(const std::string& command) {
  return std::ranges::any_of(
      modes, [&](const char* mode) { return command == command_for(program_of(command), mode); });
}

bool is_written_by_lull(std::string_view line) {
  constexpr std::array<std::string_view, 7> keys{"",     heading,   "Type",  "Name",
                                                 "Icon", "TryExec", idle_key};
  return key_of(line) == "Exec"
             ? is_as_lull_writes_it(std::string(trim(line.substr(line.find('=') + 1))))
             : std::ranges::count(keys, key_of(line)) > 0;
}

/// Returns the Exec command to write, keeping any flags or wrapper that the user added to Lull's.
std::string command_in(std::string_view text, const Fields& fields) {
  std::string old = value_in(text, "Exec").value_or("");
  if (!is_lulls(text) || is_as_lull_writes_it(old)) return command_for(fields.program, fields.mode);
  const std::string program = program_of(old);
  if (!program.ends_with("/lull")) return old;
  return replace_all(old, exec_program(program), exec_program(fields.program));
}

}  // namespace

bool is_lulls(std::string_view text) {
  return value_in(text, "Exec").value_or("").find(flag) != std::string::npos;
}

std::string with_lull(std::string text, const Fields& fields) {
  const std::string command = command_in(text, fields);
  // The desktop passes over an entry whose TryExec program has been removed.
  const std::string required = escaped_value(fields.program);
  const std::array<std::pair<std::string_view, std::string_view>, 8> values{
      {{"Type", "Application"},
       {"Name", fields.name},
       {"Icon", "lull"},
       {"TryExec", required},
       {"Exec", command},
       {idle_key, fields.idle},
       {"Hidden", ""},
       {"X-GNOME-Autostart-enabled", ""}}};
  for (const auto& [key, value] : values) text = with_value(text, key, value);
  return text;
}

std::optional<std::string> without_lull(const std::string& text,
                                        const std::optional<std::string>& before,
                                        std::string_view after) {
  const std::vector<std::string_view> lines = split(text, '\n');
  if (!before) {
    if (std::ranges::all_of(lines, is_written_by_lull)) return std::nullopt;
    return with_value(text, "Hidden", "true");
  }
  const std::vector<std::string_view> known = split(after, '\n');
  std::string merged = *before;
  bool is_under_main_heading = true;
  for (const std::string_view line : lines) {
    if (line.starts_with('[')) is_under_main_heading = trim(line) == heading;
    // The original entry needs its own command back, so the user's edit of ours becomes a comment.
    if (is_under_main_heading && key_of(line) == "Exec") {
      if (!is_written_by_lull(line) && merged.find(line) == std::string::npos)
        merged = with_line(merged, "# Exec", formatted("# {}", line));
    } else if (std::ranges::count(known, line) > 0) {
      continue;
    } else if (!is_under_main_heading) {
      merged = formatted("{}\n{}\n", trim(merged), line);
    } else if (!is_written_by_lull(line)) {
      merged = with_line(merged, key_of(line), line);
    }
  }
  return merged;
}

}  // namespace lull::desktop::autostart
