#include "app/art/text/runs.hpp"

#include <fribidi.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "engine/core/unicode.hpp"

namespace lull {
namespace {

bool holds(std::u32string_view character, char32_t low, char32_t high) {
  return std::ranges::any_of(character, [&](char32_t c) { return c >= low && c <= high; });
}

bool is_emoji(std::u32string_view character) {
  const auto has = [&](char32_t c) { return holds(character, c, c); };
  constexpr char32_t as_text = 0xfe0e;
  constexpr char32_t as_emoji = 0xfe0f;
  constexpr char32_t joiner = 0x200d;
  if (has(as_text)) return false;
  // Or with a flag's letter, or a skin tone.
  if (has(as_emoji) || holds(character, 0x1f1e6, 0x1f1ff) || holds(character, 0x1f3fb, 0x1f3ff))
    return true;
  const utf8proc_property_t& first = *utf8proc_get_property(static_cast<int>(character.front()));
  // Unicode made those wide that are emoji by default. Signs such as 〰 and ㊗ were so already.
  return first.boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC &&
         (has(joiner) || (first.charwidth == 2 && !holds(character, 0x3000, 0x33ff)));
}

/// The built-in font can't place an accent on a letter, unless it has the two as one glyph.
bool has_loose_accent(Face& built_in, std::u32string_view character) {
  return std::ranges::any_of(character, is_accent) &&
         built_in.shape({character, 0, character.size()}, 16).size() > 1;
}

/// Common for what belongs to no script, such as digits, signs and emoji.
hb_script_t script_of(char32_t c) {
  const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), c);
  return script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? HB_SCRIPT_COMMON : script;
}

bool needs_rules(hb_script_t script) {
  constexpr std::array plain{HB_SCRIPT_COMMON,   HB_SCRIPT_LATIN, HB_SCRIPT_GREEK,
                             HB_SCRIPT_CYRILLIC, HB_SCRIPT_HAN,   HB_SCRIPT_HIRAGANA,
                             HB_SCRIPT_KATAKANA};
  return std::ranges::count(plain, script) == 0;
}

/// The built-in font has half of Chinese and some Greek, and a word in two fonts looks broken. So a
/// script's letters go to one of the system's if the built-in one lacks any, and that has them all.
std::map<hb_script_t, Face*> faces_of_scripts(std::span<const std::u32string_view> characters,
                                              const FontChain& fonts) {
  std::map<hb_script_t, std::u32string> letters;
  for (const std::u32string_view character : characters) {
    const hb_script_t script = script_of(character.front());
    if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_LATIN) continue;
    if (fonts.chosen == nullptr || !fonts.chosen->has(character)) letters[script] += character;
  }
  std::map<hb_script_t, Face*> faces;
  for (const auto& [script, all] : letters) {
    if (!fonts.built_in.has(all)) faces[script] = fonts.system.find(all, fonts.weight);
  }
  return faces;
}

struct BidiOrder {
  std::vector<FriBidiLevel> levels;  ///< odd from right to left
  std::vector<int> places;           ///< of each code point, from the left
};

/// The line's first letter sets its direction.
BidiOrder order_of(std::u32string_view line) {
  const auto* text = reinterpret_cast<const FriBidiChar*>(line.data());
  const auto length = static_cast<FriBidiStrIndex>(line.size());
  std::vector<FriBidiCharType> types(line.size());
  std::vector<FriBidiBracketType> brackets(line.size());
  fribidi_get_bidi_types(text, length, types.data());
  for (std::size_t i = 0; i < line.size(); ++i) {
    // An older FriBidi takes the newer emoji for letters.
    if (utf8proc_get_property(static_cast<int>(line[i]))->bidi_class == UTF8PROC_BIDI_CLASS_ON)
      types[i] = FRIBIDI_TYPE_ON;
  }
  fribidi_get_bracket_types(text, length, types.data(), brackets.data());

  BidiOrder order{std::vector<FriBidiLevel>(line.size()), std::vector<int>(line.size())};
  std::vector<FriBidiStrIndex> seen(line.size());
  std::iota(seen.begin(), seen.end(), 0);
  FriBidiParType direction = FRIBIDI_PAR_ON;
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction,
                                          order.levels.data()) == 0 ||
      fribidi_reorder_line(0, types.data(), length, 0, direction, order.levels.data(), nullptr,
                           seen.data()) == 0) {
    throw std::bad_alloc();
  }
  for (int place = 0; place < length; ++place) order.places[seen[place]] = place;
  return order;
}

}  // namespace

Face* FontChain::face_for(std::u32string_view character) const {
  Face* own = chosen != nullptr && chosen->has(character) ? chosen
              : built_in.has(character)                   ? &built_in
                                                          : nullptr;
  Face* better = nullptr;
  if (is_emoji(character) && (own == nullptr || !own->has_colors()))
    better = system.find(character, os::FontKind::emoji);
  if (better == nullptr &&
      (own == nullptr || (own == &built_in && has_loose_accent(built_in, character))))
    better = system.find(character, weight);
  return better != nullptr ? better : own;
}

ItemizedLine itemize(std::u32string_view line, const FontChain& fonts) {
  ItemizedLine result{{0}, {}};
  if (line.empty()) return result;
  std::vector<std::u32string_view> characters;
  const std::string bytes = to_utf8(line);
  for (const std::string_view character : characters_of(bytes)) {
    characters.push_back(line.substr(result.starts.back(), to_utf32(character).size()));
    result.starts.push_back(result.starts.back() + characters.back().size());
  }
  const BidiOrder order = order_of(line);
  std::map<hb_script_t, Face*> preferred = faces_of_scripts(characters, fonts);

  // What has no script goes with the letters before it.
  hb_script_t script = HB_SCRIPT_COMMON;
  for (std::size_t i = 0; i < characters.size(); ++i) {
    const hb_script_t own = script_of(characters[i].front());
    if (own != HB_SCRIPT_COMMON) script = own;
    Face* face = fonts.face_for(characters[i]);
    if (face == nullptr) face = &fonts.built_in;
    const bool keeps_face = face == fonts.chosen || face->has_colors() ||
                            (face == &fonts.built_in && own == HB_SCRIPT_COMMON);
    if (Face* shared = preferred[script];
        !keeps_face && shared != nullptr && shared->has(characters[i]))
      face = shared;
    const bool ruled = needs_rules(script) && !(own == HB_SCRIPT_COMMON && face->has_colors());
    const TextRun run{line,
                      result.starts[i],
                      result.starts[i + 1],
                      face,
                      ruled ? script : HB_SCRIPT_UNKNOWN,
                      order.levels[result.starts[i]] % 2 == 1};
    TextRun* last = result.runs.empty() ? nullptr : &result.runs.back();
    if (last != nullptr && last->face == face && last->script == run.script &&
        order.levels[last->begin] == order.levels[run.begin]) {
      last->end = run.end;
    } else {
      result.runs.push_back(run);
    }
  }
  std::ranges::sort(result.runs, {}, [&](const TextRun& run) { return order.places[run.begin]; });
  return result;
}

}  // namespace lull
