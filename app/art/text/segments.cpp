#include "app/art/text/segments.hpp"

#include <fribidi.h>
#include <utf8proc.h>

#include <algorithm>
#include <numeric>

#include "engine/core/unicode.hpp"

namespace lull {
namespace {

bool has_in_range(std::u32string_view character, char32_t low, char32_t high) {
  return std::ranges::any_of(character, [&](char32_t c) { return c >= low && c <= high; });
}

bool is_emoji(std::u32string_view character) {
  const auto has = [&](char32_t c) { return has_in_range(character, c, c); };
  constexpr char32_t show_as_text = 0xfe0e;
  constexpr char32_t show_as_emoji = 0xfe0f;
  constexpr char32_t joiner = 0x200d;
  const bool is_flag = has_in_range(character, 0x1f1e6, 0x1f1ff);
  const bool has_skin_tone = has_in_range(character, 0x1f3fb, 0x1f3ff);
  if (has(show_as_text)) return false;
  if (has(show_as_emoji) || is_flag || has_skin_tone) return true;
  const utf8proc_property_t& first = *utf8proc_get_property(static_cast<int>(character.front()));
  // A pictograph is an emoji by default if Unicode calls it wide. CJK signs such as 〰 and ㊗ are
  // the exception: they are wide, but are shown as text.
  return first.boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC &&
         (has(joiner) || (first.charwidth == 2 && !has_in_range(character, 0x3000, 0x33ff)));
}

/// The built-in font can't position an accent on a letter, unless it has one glyph for the pair.
bool misplaces_accent(Face& built_in, std::u32string_view character) {
  return has_in_range(character, 0x300, 0x36f) &&
         built_in.shape({character, 0, character.size()}, 16).size() > 1;
}

/// Digits, punctuation and emoji belong to no script, and get HB_SCRIPT_COMMON.
hb_script_t script_of(char32_t c) {
  const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), c);
  return script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? HB_SCRIPT_COMMON : script;
}

/// The built-in font has only some Chinese and Greek letters, and a word in two fonts looks broken.
/// So for each script with a missing letter, this finds one system font (or null) for all of the
/// line's letters in that script.
std::map<hb_script_t, Face*> faces_for_scripts(std::span<const std::u32string_view> characters,
                                               const FontChain& fonts) {
  std::map<hb_script_t, std::u32string> letters;
  for (const std::u32string_view character : characters) {
    const hb_script_t script = script_of(character.front());
    if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_LATIN) continue;
    if (fonts.user_font == nullptr || !fonts.user_font->can_draw(character))
      letters[script] += character;
  }
  std::map<hb_script_t, Face*> faces;
  for (const auto& [script, all] : letters) {
    if (!fonts.built_in.can_draw(all)) faces[script] = fonts.system.find(all, fonts.weight);
  }
  return faces;
}

struct BidiOrder {
  std::vector<FriBidiLevel> levels;  ///< of each code point; odd levels read from right to left
  std::vector<int> places;           ///< of each code point on the screen, counted from the left
};

/// Applies Unicode's bidirectional algorithm. The line's first letter sets its main direction.
BidiOrder bidi_order(std::u32string_view line) {
  const auto* text = reinterpret_cast<const FriBidiChar*>(line.data());
  const auto length = static_cast<FriBidiStrIndex>(line.size());
  std::vector<FriBidiCharType> types(line.size());
  std::vector<FriBidiBracketType> brackets(line.size());
  fribidi_get_bidi_types(text, length, types.data());
  for (std::size_t i = 0; i < line.size(); ++i) {
    // FriBidi treats emoji that are newer than its tables as left-to-right letters.
    if (utf8proc_get_property(static_cast<int>(line[i]))->bidi_class == UTF8PROC_BIDI_CLASS_ON)
      types[i] = FRIBIDI_TYPE_ON;
  }
  fribidi_get_bracket_types(text, length, types.data(), brackets.data());

  BidiOrder order{std::vector<FriBidiLevel>(line.size()), std::vector<int>(line.size())};
  std::vector<FriBidiStrIndex> shown_order(line.size());
  std::iota(shown_order.begin(), shown_order.end(), 0);
  FriBidiParType direction = FRIBIDI_PAR_ON;
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction,
                                          order.levels.data()) == 0 ||
      fribidi_reorder_line(0, types.data(), length, 0, direction, order.levels.data(), nullptr,
                           shown_order.data()) == 0) {
    throw std::bad_alloc();
  }
  for (int place = 0; place < length; ++place) order.places[shown_order[place]] = place;
  return order;
}

}  // namespace

Face* SystemFaces::find(std::u32string_view text, os::FontKind kind) {
  constexpr std::size_t most_results = 4096;
  if (results_.size() > most_results) results_.clear();
  const auto [result, is_new] = results_.try_emplace({std::u32string(text), kind});
  Face*& found = result->second;
  if (!is_new) return found;

  // The process has one list of fonts, so a thread holds this lock while it reads the list. Trying
  // a font is the slow part and does not use the list, so the lock is released for that.
  static std::mutex font_list_mutex;
  std::unique_lock lock(font_list_mutex);
  os::offer_fonts(text.front(), kind, [&](const os::FontFile& file) {
    lock.unlock();
    const auto [entry, is_new_face] = faces_.try_emplace({file.name, file.index});
    std::unique_ptr<Face>& face = entry->second;
    if (is_new_face) face = Face::open(file);
    if (face && face->can_draw(text) && (kind != os::FontKind::emoji || face->has_colors())) {
      found = face.get();
    } else if (is_new_face) {
      faces_.erase(entry);
    }
    lock.lock();
    return found != nullptr;
  });
  return found;
}

Face* FontChain::face_for(std::u32string_view character) const {
  Face* face = user_font;
  if (face == nullptr || !face->can_draw(character))
    face = built_in.can_draw(character) ? &built_in : nullptr;
  if (is_emoji(character) && (face == nullptr || !face->has_colors())) {
    if (Face* colored = system.find(character, os::FontKind::emoji)) return colored;
  }
  if (face == nullptr || (face == &built_in && misplaces_accent(built_in, character))) {
    if (Face* fallback = system.find(character, weight)) return fallback;
  }
  return face;
}

SegmentedLine segment_line(std::u32string_view line, const FontChain& fonts) {
  if (line.empty()) return {};
  std::vector<std::size_t> starts{0};
  std::vector<std::u32string_view> characters;
  const std::string bytes = to_utf8(line);
  for (const std::string_view character : characters_of(bytes)) {
    characters.push_back(line.substr(starts.back(), to_utf32(character).size()));
    starts.push_back(starts.back() + characters.back().size());
  }
  const BidiOrder order = bidi_order(line);
  std::map<hb_script_t, Face*> script_faces = faces_for_scripts(characters, fonts);

  // A digit, symbol or space takes the script of the letter before it, or else of the first letter.
  const auto has_script = [](char32_t c) { return script_of(c) != HB_SCRIPT_COMMON; };
  const auto first_letter = std::ranges::find_if(line, has_script);
  hb_script_t script = first_letter == line.end() ? HB_SCRIPT_LATIN : script_of(*first_letter);
  std::vector<TextSegment> segments;
  for (std::size_t i = 0; i < characters.size(); ++i) {
    const bool is_letter = has_script(characters[i].front());
    if (is_letter) script = script_of(characters[i].front());
    Face* face = fonts.face_for(characters[i]);
    if (face == nullptr) face = &fonts.built_in;
    const bool keeps_face =
        face == fonts.user_font || face->has_colors() || (face == &fonts.built_in && !is_letter);
    Face* shared = script_faces[script];
    if (!keeps_face && shared != nullptr && shared->can_draw(characters[i])) face = shared;

    // The shaping rules of the surrounding script must not apply to an emoji.
    const hb_script_t rules = !is_letter && face->has_colors() ? HB_SCRIPT_COMMON : script;
    const FriBidiLevel level = order.levels[starts[i]];
    if (segments.empty() || segments.back().face != face || segments.back().script != rules ||
        order.levels[segments.back().begin] != level)
      segments.push_back({line, starts[i], starts[i], face, rules, level % 2 == 1});
    segments.back().end = starts[i + 1];
  }
  std::ranges::sort(segments, {}, [&](const TextSegment& s) { return order.places[s.begin]; });
  return {std::move(starts), std::move(segments)};
}

}  // namespace lull
