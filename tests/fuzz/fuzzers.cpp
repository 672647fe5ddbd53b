// libFuzzer targets for all that Lull parses itself. LULL_FUZZ_TARGET names the one to run.
#include <cstdlib>
#include <map>

#include "app/art/image_header.hpp"
#include "app/config/saving.hpp"
#include "app/config/settings_file.hpp"
#include "app/config/toml.hpp"
#include "app/os/saver_arguments.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "tests/support/schema.hpp"

namespace lull {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void image_header(std::string_view bytes) {
  const ImageHeader header = inspect_image(bytes);
  require(header.size.width <= largest_image_px && header.size.height <= largest_image_px);
  require(header.exif.empty() ||
          (header.exif.begin() >= bytes.begin() && header.exif.end() <= bytes.end()));
}

void settings_file(std::string_view text) {
  for (const std::string& problem : parse_settings(test::schema(), text, "lull.toml").problems)
    require(problem == printable(problem));
  if (parse_toml(text).problems.empty())
    with_settings(test::schema(), std::string(text), {{"fps", "30"}, {"matrix.theme", "cyan"}});
}

/// Whatever is accepted has one spelling, which survives a file.
void setting_value(std::string_view bytes) {
  if (bytes.empty()) return;
  const Setting& setting =
      *test::schema()
           .settings()[static_cast<unsigned char>(bytes[0]) % test::schema().settings().size()];
  const Settings settings{{setting.name(), validate(setting, bytes.substr(1))}};
  const Source read =
      parse_settings(test::schema(), with_settings(test::schema(), "", settings), "lull.toml");
  require(read.problems.empty() && (setting.is_file() || read.settings == settings));
}

void time_and_color(std::string_view text) {
  if (const auto color = parse_color(text)) require(parse_color(to_hex(*color)) == color);
  const auto seconds = parse_duration(text);
  if (seconds && std::abs(*seconds) < 1e9)
    require(parse_duration(format_duration(*seconds)) == seconds);
}

void saver_arguments(std::string_view line) {
  std::vector<std::string> words{"lull"};
  for (const auto word : split(line, ' ')) words.emplace_back(word);
  const auto translated = os::translate_saver_arguments(words);
  require(!translated || os::translate_saver_arguments(*translated) == translated);
}

auto chosen_target() {
  const std::map<std::string, void (*)(std::string_view)> targets{
      {"image_header", image_header},
      {"settings_file", settings_file},
      {"setting_value", setting_value},
      {"time_and_color", time_and_color},
      {"saver_arguments", saver_arguments}};
  const char* name = std::getenv("LULL_FUZZ_TARGET");
  return targets.at(name == nullptr ? "" : name);
}

}  // namespace
}  // namespace lull

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto target = lull::chosen_target();
  try {
    target({reinterpret_cast<const char*>(data), size});
  } catch (const lull::BadInput& refusal) {
    lull::require(std::string_view(refusal.what()).find('\n') == std::string_view::npos);
  }
  return 0;
}
