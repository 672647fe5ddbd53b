#include "engine/settings/color_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/core/math.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

struct NamedColor {
  std::string_view name;
  std::uint32_t hex;
};

// clang-format off
constexpr std::array<NamedColor, 148> css_colors{{
    {"aliceblue", 0xf0f8ff}, {"antiquewhite", 0xfaebd7}, {"aqua", 0x00ffff},
    {"aquamarine", 0x7fffd4}, {"azure", 0xf0ffff}, {"beige", 0xf5f5dc}, {"bisque", 0xffe4c4},
    {"black", 0x000000}, {"blanchedalmond", 0xffebcd}, {"blue", 0x0000ff}, {"blueviolet", 0x8a2be2},
    {"brown", 0xa52a2a}, {"burlywood", 0xdeb887}, {"cadetblue", 0x5f9ea0}, {"chartreuse", 0x7fff00},
    {"chocolate", 0xd2691e}, {"coral", 0xff7f50}, {"cornflowerblue", 0x6495ed},
    {"cornsilk", 0xfff8dc}, {"crimson", 0xdc143c}, {"cyan", 0x00ffff}, {"darkblue", 0x00008b},
    {"darkcyan", 0x008b8b}, {"darkgoldenrod", 0xb8860b}, {"darkgray", 0xa9a9a9},
    {"darkgreen", 0x006400}, {"darkgrey", 0xa9a9a9}, {"darkkhaki", 0xbdb76b},
    {"darkmagenta", 0x8b008b}, {"darkolivegreen", 0x556b2f}, {"darkorange", 0xff8c00},
    {"darkorchid", 0x9932cc}, {"darkred", 0x8b0000}, {"darksalmon", 0xe9967a},
    {"darkseagreen", 0x8fbc8f}, {"darkslateblue", 0x483d8b}, {"darkslategray", 0x2f4f4f},
    {"darkslategrey", 0x2f4f4f}, {"darkturquoise", 0x00ced1}, {"darkviolet", 0x9400d3},
    {"deeppink", 0xff1493}, {"deepskyblue", 0x00bfff}, {"dimgray", 0x696969}, {"dimgrey", 0x696969},
    {"dodgerblue", 0x1e90ff}, {"firebrick", 0xb22222}, {"floralwhite", 0xfffaf0},
    {"forestgreen", 0x228b22}, {"fuchsia", 0xff00ff}, {"gainsboro", 0xdcdcdc},
    {"ghostwhite", 0xf8f8ff}, {"gold", 0xffd700}, {"goldenrod", 0xdaa520}, {"gray", 0x808080},
    {"green", 0x008000}, {"greenyellow", 0xadff2f}, {"grey", 0x808080}, {"honeydew", 0xf0fff0},
    {"hotpink", 0xff69b4}, {"indianred", 0xcd5c5c}, {"indigo", 0x4b0082}, {"ivory", 0xfffff0},
    {"khaki", 0xf0e68c}, {"lavender", 0xe6e6fa}, {"lavenderblush", 0xfff0f5},
    {"lawngreen", 0x7cfc00}, {"lemonchiffon", 0xfffacd}, {"lightblue", 0xadd8e6},
    {"lightcoral", 0xf08080}, {"lightcyan", 0xe0ffff}, {"lightgoldenrodyellow", 0xfafad2},
    {"lightgray", 0xd3d3d3}, {"lightgreen", 0x90ee90}, {"lightgrey", 0xd3d3d3},
    {"lightpink", 0xffb6c1}, {"lightsalmon", 0xffa07a}, {"lightseagreen", 0x20b2aa},
    {"lightskyblue", 0x87cefa}, {"lightslategray", 0x778899}, {"lightslategrey", 0x778899},
    {"lightsteelblue", 0xb0c4de}, {"lightyellow", 0xffffe0}, {"lime", 0x00ff00},
    {"limegreen", 0x32cd32}, {"linen", 0xfaf0e6}, {"magenta", 0xff00ff}, {"maroon", 0x800000},
    {"mediumaquamarine", 0x66cdaa}, {"mediumblue", 0x0000cd}, {"mediumorchid", 0xba55d3},
    {"mediumpurple", 0x9370db}, {"mediumseagreen", 0x3cb371}, {"mediumslateblue", 0x7b68ee},
    {"mediumspringgreen", 0x00fa9a}, {"mediumturquoise", 0x48d1cc}, {"mediumvioletred", 0xc71585},
    {"midnightblue", 0x191970}, {"mintcream", 0xf5fffa}, {"mistyrose", 0xffe4e1},
    {"moccasin", 0xffe4b5}, {"navajowhite", 0xffdead}, {"navy", 0x000080}, {"oldlace", 0xfdf5e6},
    {"olive", 0x808000}, {"olivedrab", 0x6b8e23}, {"orange", 0xffa500}, {"orangered", 0xff4500},
    {"orchid", 0xda70d6}, {"palegoldenrod", 0xeee8aa}, {"palegreen", 0x98fb98},
    {"paleturquoise", 0xafeeee}, {"palevioletred", 0xdb7093}, {"papayawhip", 0xffefd5},
    {"peachpuff", 0xffdab9}, {"peru", 0xcd853f}, {"pink", 0xffc0cb}, {"plum", 0xdda0dd},
    {"powderblue", 0xb0e0e6}, {"purple", 0x800080}, {"rebeccapurple", 0x663399}, {"red", 0xff0000},
    {"rosybrown", 0xbc8f8f}, {"royalblue", 0x4169e1}, {"saddlebrown", 0x8b4513},
    {"salmon", 0xfa8072}, {"sandybrown", 0xf4a460}, {"seagreen", 0x2e8b57}, {"seashell", 0xfff5ee},
    {"sienna", 0xa0522d}, {"silver", 0xc0c0c0}, {"skyblue", 0x87ceeb}, {"slateblue", 0x6a5acd},
    {"slategray", 0x708090}, {"slategrey", 0x708090}, {"snow", 0xfffafa}, {"springgreen", 0x00ff7f},
    {"steelblue", 0x4682b4}, {"tan", 0xd2b48c}, {"teal", 0x008080}, {"thistle", 0xd8bfd8},
    {"tomato", 0xff6347}, {"turquoise", 0x40e0d0}, {"violet", 0xee82ee}, {"wheat", 0xf5deb3},
    {"white", 0xffffff}, {"whitesmoke", 0xf5f5f5}, {"yellow", 0xffff00}, {"yellowgreen", 0x9acd32},
}};
// clang-format on

std::optional<Color> color_named(std::string_view words) {
  const std::string name = replace_all(replace_all(words, " ", ""), "-", "");
  for (const NamedColor& known : css_colors) {
    if (known.name == name) return rgb(known.hex);
  }
  return std::nullopt;
}

std::optional<Color> color_from_hex(std::string_view text) {
  std::string digits(text);
  if (text.size() == 3) digits = {text[0], text[0], text[1], text[1], text[2], text[2]};
  std::uint32_t hex = 0;
  const char* const end = digits.data() + digits.size();
  if (digits.size() != 6 || std::from_chars(digits.data(), end, hex, 16).ptr != end)
    return std::nullopt;
  return rgb(hex);
}

/// Cuts at each of the separators, except within brackets. Empty pieces are left out.
std::vector<std::string_view> pieces_between(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  bool is_in_brackets = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (at < text.size()) {
      if (text[at] == '(' || text[at] == ')') is_in_brackets = text[at] == '(';
      if (is_in_brackets || separators.find(text[at]) == std::string_view::npos) continue;
    }
    if (const auto piece = trim(text.substr(start, at - start)); !piece.empty())
      pieces.push_back(piece);
    start = at + 1;
  }
  return pieces;
}

/// Parses 0 to 255, or a percentage. Rejects a leading zero, as in "008", which suggests hex.
std::optional<double> channel_amount(std::string_view text) {
  if (text.size() > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '9') return std::nullopt;
  const bool is_percent = text.ends_with('%');
  const auto number = parse_number(text.substr(0, text.size() - (is_percent ? 1 : 0)));
  if (!number || text.find('e') != std::string_view::npos) return std::nullopt;
  const double amount = is_percent ? *number * 255 / 100 : *number;
  return amount >= 0 && amount <= 255 ? std::optional(amount) : std::nullopt;
}

std::optional<Color> color_from_amounts(std::string_view text) {
  const bool is_call =
      (text.starts_with("rgb(") || text.starts_with("rgba(")) && text.ends_with(')');
  if (is_call) text = text.substr(0, text.size() - 1).substr(text.find('(') + 1);
  // Without "rgb(", "1, 0.5, 0" is probably on a scale from 0 to 1, so reject it.
  if (!is_call && text.find('.') != std::string_view::npos) return std::nullopt;
  std::vector<std::string_view> parts = pieces_between(text, ", /");
  const bool ends_as_opaque =
      is_call && parts.size() == 4 && (parse_number(parts[3]) == 1 || parts[3] == "100%");
  if (ends_as_opaque) parts.pop_back();
  if (parts.size() != 3) return std::nullopt;
  const auto red = channel_amount(parts[0]);
  const auto green = channel_amount(parts[1]);
  const auto blue = channel_amount(parts[2]);
  if (!red || !green || !blue) return std::nullopt;
  return Color{to_byte(*red), to_byte(*green), to_byte(*blue)};
}

/// Whether three digits are ambiguous: short hex, or one channel's value from 0 to 255. "111" and
/// "222" are not, as they are well-known greys.
bool could_be_an_amount(std::string_view text) {
  return text.size() == 3 && channel_amount(text) && std::ranges::count(text, text[0]) < 3;
}

}  // namespace

std::optional<Color> parse_color(std::string_view text) {
  const std::string word = lower_case(trim(text));
  if (word.starts_with('#')) return color_from_hex(word.substr(1));
  if (word.starts_with("0x") && word.size() == 8) return color_from_hex(word.substr(2));
  if (const auto color = color_named(word)) return color;
  if (const auto color = color_from_amounts(word)) return color;
  return could_be_an_amount(word) ? std::nullopt : color_from_hex(word);
}

std::optional<std::vector<Color>> parse_colors(std::string_view text) {
  if (const auto color = color_from_amounts(lower_case(trim(text)))) return std::vector{*color};
  // Beside a colour with letters, "100" can only be hex digits.
  const bool has_letters = text.find_first_not_of("0123456789, ") != std::string_view::npos;
  const auto color_of = [&](std::string_view word) {
    return has_letters && could_be_an_amount(word) ? color_from_hex(word) : parse_color(word);
  };
  std::vector<Color> colors;
  for (const std::string_view item : pieces_between(text, ",")) {
    // "red blue" is two colours, and "light blue" is one.
    std::vector<std::string_view> words = pieces_between(item, " ");
    if (!std::ranges::all_of(words, [&](auto word) { return color_of(word).has_value(); }))
      words = {item};
    for (const std::string_view word : words) {
      const auto color = color_of(word);
      if (!color) return std::nullopt;
      colors.push_back(*color);
    }
  }
  return colors.empty() ? std::nullopt : std::optional(colors);
}

}  // namespace lull
