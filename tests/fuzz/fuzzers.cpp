// libFuzzer targets for all that Lull parses itself. LULL_FUZZ_TARGET names the one to run.
// Each says whether it accepted its input, and with LULL_FUZZ_VALID set it must.
#include <cstdlib>
#include <map>

#include "app/art/image/decoder.hpp"
#include "app/art/image/image.hpp"
#include "app/art/text/typesetter.hpp"
#include "app/config/saving.hpp"
#include "app/config/settings_file.hpp"
#include "app/desktop/xscreensaver_file.hpp"
#include "app/os/saver_arguments.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"
#include "engine/settings/color_text.hpp"
#include "tests/support/schema.hpp"

namespace lull {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

/// Only small pictures are decoded, since a large one takes long and tells no more.
bool image(std::string_view bytes) {
  const Size size = open_image(bytes)->header().size;
  require(size.width * size.height <= 350'000'000);
  if (size.width * size.height > 100'000) return false;
  Warnings warnings(nullptr);
  const Picture picture = decode_image(bytes, {}, warnings);
  require(picture.size.width * picture.size.height <= size.width * size.height);
  for (const Picture::Frame& frame : picture.frames)
    require(frame.duration_ms > 10 && !frame.bitmap.empty());
  return true;
}

/// Every character is in exactly one piece.
bool typeset_text(std::string_view bytes) {
  static Typesetter typesetter;
  const std::string text = to_utf8(to_utf32(bytes.substr(0, 200)));
  std::vector<int> uses(characters_of(text).size());
  for (const Piece& piece : typesetter.pieces(text, 8, Weight::bold)) {
    for (std::size_t i = 0; i < piece.widths.size(); ++i) ++uses.at(piece.first + i);
  }
  require(std::ranges::count(uses, 1) == std::ssize(uses));
  return !typesetter.text(text, 8, Weight::bold, nullptr).letters.empty();
}

bool settings_file(std::string_view text) {
  const SettingsSource read = parse_settings(test::schema(), text, "lull.toml");
  for (const std::string& error : read.errors) require(error == printable(error));
  const Settings changes{{"fps", "30"}, {"matrix.theme", "cyan"}};
  const std::string saved = with_settings(test::schema(), std::string(text), changes, "lull.toml");
  require(parse_settings(test::schema(), saved, "lull.toml").settings ==
          layered(read.settings, changes));
  return read.errors.empty();
}

/// Takes NAME=VALUE. Whatever is accepted has one spelling, which survives a file.
bool setting_value(std::string_view line) {
  const std::size_t equals = line.find('=');
  const auto all = test::schema().settings();
  const auto found = std::ranges::find(all, line.substr(0, equals), &Setting::name);
  if (found == all.end() || equals == std::string_view::npos) return false;
  const Setting* setting = *found;
  const Settings settings{{setting->name(), validate(*setting, line.substr(equals + 1))}};
  const SettingsSource read = parse_settings(
      test::schema(), with_settings(test::schema(), "", settings, "lull.toml"), "lull.toml");
  require(read.errors.empty() && (setting->is_file() || read.settings == settings));
  return true;
}

bool time_and_color(std::string_view text) {
  const auto color = parse_color(text);
  if (color) require(parse_color(to_hex(*color)) == color);
  const auto seconds = parse_duration(text);
  if (seconds && std::abs(*seconds) < 1e9)
    require(parse_duration(format_duration(*seconds)) == seconds);
  return color || seconds;
}

bool saver_arguments(std::string_view line) {
  std::vector<std::string> words{"lull"};
  for (const auto word : split(line, ' ')) words.emplace_back(word);
  const auto translated = os::translate_saver_arguments(words);
  require(!translated || os::translate_saver_arguments(*translated) == translated);
  return translated != words;
}

/// What the switch does to it can be undone to the byte.
bool xscreensaver_file(std::string_view text) {
  using namespace desktop::xscreensaver;
  const std::string before(text);
  const auto mode = value_in(before, "mode");
  require(with_value(with_value(before, "mode", "one"), "mode", mode) == before);
  const std::string without = with_value(before, lull_program, std::nullopt);
  if (value_in(without, lull_program)) return false;
  const std::string with = with_value(without, lull_program, "lull --root");
  require(value_in(with, lull_program) == "lull --root");
  require(with_value(with, lull_program, std::nullopt) == without);
  return mode.has_value();
}

auto chosen_target() {
  const std::map<std::string, bool (*)(std::string_view)> targets{
      {"image", image},
      {"typeset_text", typeset_text},
      {"settings_file", settings_file},
      {"setting_value", setting_value},
      {"time_and_color", time_and_color},
      {"saver_arguments", saver_arguments},
      {"xscreensaver_file", xscreensaver_file}};
  const char* name = std::getenv("LULL_FUZZ_TARGET");
  return targets.at(name == nullptr ? "" : name);
}

}  // namespace
}  // namespace lull

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto target = lull::chosen_target();
  static const bool must_accept = std::getenv("LULL_FUZZ_VALID") != nullptr;
  bool accepted = false;
  try {
    accepted = target({reinterpret_cast<const char*>(data), size});
  } catch (const lull::BadInput& error) {
    lull::require(std::string_view(error.what()).find('\n') == std::string_view::npos);
  }
  lull::require(accepted || !must_accept);
  return 0;
}
