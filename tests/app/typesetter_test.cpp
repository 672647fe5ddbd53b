// These need the Noto fonts among the system's.
#include "app/art/text/typesetter.hpp"

#include <chrono>
#include <future>

#include "app/art/assets.hpp"
#include "app/base/files.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/draw/lettering.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/schema.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {
namespace {

class Typesetting : public testing::Test {
 protected:
  /// With a "|" between pieces, from the left.
  std::string cut_up(std::string_view line) {
    const auto characters = characters_of(line);
    std::vector<std::string> words;
    for (const Piece& piece : assets_.fonts.pieces(line, 40, Weight::bold)) {
      std::string& word = words.emplace_back();
      for (std::size_t i = 0; i < piece.widths.size(); ++i) word += characters[piece.first + i];
    }
    return join(words, "|");
  }
  TextLayers set(std::string_view text) { return assets_.fonts.text(text, 60, Weight::bold, ""); }

  Warnings warnings_{nullptr};
  Assets assets_{warnings_};
};

TEST_F(Typesetting, EverySampleCanBeDrawn) {
  const std::string samples = read_file(input_file("languages.txt"), 1);
  EXPECT_EQ(assets_.fonts.drawable(samples, "", ""), samples);
  EXPECT_THAT(warnings_.take(), testing::IsEmpty());
}

TEST_F(Typesetting, NamesOnlyWhatNoFontHas) {
  EXPECT_EQ(assets_.fonts.drawable("100%s アЖ\u200b\U0010fff0😀", "", "choose a font"),
            "100%s アЖ\u200b😀");
  EXPECT_THAT(warnings_.take(),
              testing::ElementsAre("no font here has \U0010fff0 (U+10FFF0); choose a font"));
}

TEST_F(Typesetting, PiecesComeFromTheLeftAndJoinedWordsStayWhole) {
  EXPECT_EQ(cut_up("fi e\u0301"), "f|i| |e\u0301");
  EXPECT_EQ(cut_up("אב 12"), "1|2| |ב|א");
  EXPECT_EQ(cut_up("a אב c"), "a| |ב|א| |c");
  EXPECT_EQ(cut_up("مرحبا بكم"), "بكم| |مرحبا");
  EXPECT_EQ(cut_up("आपका है"), "आपका| |है");
  EXPECT_EQ(cut_up("عيـــد ہے"), "ہے| |عيـــد");
  EXPECT_EQ(cut_up(""), "");
}

TEST_F(Typesetting, AnAccentSitsOnItsLetter) {
  EXPECT_NEAR(set("ọ\u0300").letters.width(), set("o").letters.width(), 5);
  EXPECT_EQ(set("e\u0301").letters, set("é").letters);
}

TEST_F(Typesetting, AMarkOfDirectionIsNotSeen) {
  for (const char* mark : {"\u200e", "\u200f"})
    EXPECT_TRUE(assets_.fonts.pieces(mark, 40, Weight::bold).front().glyph.bitmap.empty());
}

TEST_F(Typesetting, ArabicJoins) {
  const Bitmap word = set("بببب").letters;
  for (int x = 0; x < word.width(); ++x)
    EXPECT_FALSE(visible_box(cropped(word, {x, 0, 1, word.height()})).empty()) << x;
}

TEST_F(Typesetting, BracketsAreMirroredFromRightToLeft) {
  EXPECT_EQ(assets_.fonts.pieces("א(", 40, Weight::bold).front().glyph.bitmap,
            assets_.fonts.glyph(')', 40, Weight::bold).bitmap);
}

TEST_F(Typesetting, AnEmojiIsOnePictureInItsOwnLayer) {
  for (const char* emoji :
       {"👋🏽", "🇧🇷", "👩‍🚀", "👨‍👩‍👧‍👦", "1️⃣", "❤️"}) {
    const TextLayers layers = set(emoji);
    EXPECT_TRUE(visible_box(layers.letters).empty()) << emoji;
    EXPECT_THAT(layers.emoji.width(), testing::AllOf(testing::Gt(50), testing::Lt(80))) << emoji;
  }
  EXPECT_NE(set("👋🏽").emoji, set("👋").emoji);
  for (const char* letters : {"1", "©", "♠", "✔", "☕\ufe0e"})
    EXPECT_TRUE(set(letters).emoji.empty()) << letters;
}

TEST_F(Typesetting, PiledMarksAndWideSignsStayWithinBounds) {
  std::string piled = "x";
  std::string wide;
  for (int i = 0; i < 900; ++i) piled += "\u0308";
  for (int i = 0; i < 60; ++i) wide += "﷽";
  EXPECT_LT(set(piled).letters.height(), 5 * 60);
  EXPECT_LT(assets_.fonts.text(wide, 5000, Weight::bold, "").letters.cells().size(), 64'000'000U);
}

TEST_F(Typesetting, ACursorFindsEveryCharacter) {
  const Lettering lettering(assets_.fonts, 30, Weight::regular);
  const std::vector<Extent> extents = lettering.extents("سلام 👋🏽");
  ASSERT_EQ(extents.size(), 6U);
  EXPECT_EQ(extents.front().start, lettering.width("سلام 👋🏽"));
  EXPECT_EQ(extents.back().end, 0);
  for (std::size_t i = 1; i < extents.size(); ++i) {
    EXPECT_EQ(extents[i].start, extents[i - 1].end);
    EXPECT_LT(extents[i].end, extents[i].start);
  }
}

TEST_F(Typesetting, OverlappingGlyphsArePaintedOverEachOther) {
  // Both strokes land on the same spot, so their soft edges add up.
  const auto ink = [&](std::string_view text) {
    const Bitmap letters = set(text).letters;
    int sum = 0;
    for (const Pixel pixel : letters.cells()) sum += pixel.a;
    return sum;
  };
  EXPECT_GT(ink("o\u0338\u0338"), ink("o\u0338"));
}

TEST_F(Typesetting, LinesAreEvenlySpacedWhateverStandsOnThem) {
  const std::string tall = "x\u0308\u0308\u0308\u0308\u0308";
  EXPECT_EQ(set(tall + "\nx").letters.height() - set(tall).letters.height(),
            set("x\nx").letters.height() - set("x").letters.height());
}

/// Otherwise the letters in a text field would jump when a foreign one is typed after them.
TEST_F(Typesetting, APieceLooksLikeTheSameLetterInALabel) {
  for (const int px : {13, 16, 21, 40}) {
    for (const char32_t c : std::u32string_view(U"AWafijmy01 .,/(_éÅß–…")) {
      const Glyph label = assets_.fonts.glyph(c, px, Weight::regular);
      const Glyph piece = assets_.fonts.pieces(to_utf8({&c, 1}), px, Weight::regular).front().glyph;
      SCOPED_TRACE(to_utf8({&c, 1}) + " at " + std::to_string(px));
      EXPECT_EQ(piece.advance, label.advance);
      EXPECT_EQ(piece.bitmap, label.bitmap);
      EXPECT_TRUE(label.bitmap.empty() || piece.offset == label.offset);
    }
  }
}

TEST(Typesetter, AMiddleDotHasAWidthOfItsOwn) {
  Typesetter typesetter;
  EXPECT_GT(typesetter.advance_in_ems("a·b", Weight::bold, nullptr),
            typesetter.advance_in_ems("ab", Weight::bold, nullptr) + 0.2);
}

TEST(Typesetter, AShortTextDoesNotWaitForALongOne) {
  using Clock = std::chrono::steady_clock;
  Typesetter typesetter;
  const auto start = Clock::now();
  const auto long_text = std::async(std::launch::async, [&] {
    return typesetter.advance_in_ems(std::string(300'000, 'W'), Weight::bold, nullptr);
  });
  Clock::duration longest_wait{};
  while (long_text.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
    const auto before = Clock::now();
    typesetter.text("12:30", 20, Weight::bold, nullptr);
    longest_wait = std::max(longest_wait, Clock::now() - before);
  }
  EXPECT_LT(longest_wait.count(), (Clock::now() - start).count() / 2);
}

#ifdef __linux__
/// DejaVu Sans lists its kerning under the Latin script only.
TEST_F(Typesetting, LettersAreKernedByTheRulesOfTheirScript) {
  const auto font = Typesetter::read_font("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
  Typesetter typesetter;
  const auto ems = [&](std::string_view line) {
    return typesetter.advance_in_ems(line, Weight::regular, font.get());
  };
  EXPECT_LT(ems("AV"), ems("A") + ems("V") - 0.05);
  EXPECT_LT(ems("“A"), ems("“") + ems("A") - 0.05) << "punctuation takes the script that follows";
}

TEST(Typesetter, ThreadsCanShareItAndAUsersFont) {
  Typesetter typesetter;
  const auto font = Typesetter::read_font(LULL_VARIABLE_FONT);
  const auto draw = [&](int px) {
    return typesetter.text("Lull アש 👋", px, Weight::bold, font.get()).letters;
  };
  const auto draws_the_same = [&](int px, const Bitmap& expected) {
    for (int i = 0; i < 20; ++i) EXPECT_EQ(draw(px), expected);
  };
  const Bitmap small = draw(20);
  const auto other = std::async(std::launch::async, draws_the_same, 50, draw(50));
  draws_the_same(20, small);
}

TEST(Font, AVariableFontOpensAtTheWeightAskedFor) {
  const auto ink = [](std::string_view style) {
    const auto font = Typesetter::read_font(LULL_VARIABLE_FONT, style);
    const Bitmap text = Typesetter().text("Lull", 60, Weight::bold, font.get()).letters;
    return std::ranges::count(text.cells(), 255, &Pixel::a);
  };
  EXPECT_GT(ink("Bold"), ink("Medium"));
  EXPECT_GT(ink("Medium"), ink("Regular"));
  EXPECT_GT(ink("Regular"), ink("Thin"));
  EXPECT_EQ(ink("No such style"), ink("Regular"));
}

TEST_F(Typesetting, WhatTheUsersFontLacksComesFromTheOthers) {
  EXPECT_EQ(assets_.fonts.drawable("aアש", LULL_VARIABLE_FONT, ""), "aアש");
  EXPECT_NE(assets_.fonts.text("a", 60, Weight::bold, LULL_VARIABLE_FONT).letters,
            set("a").letters);
}

TEST_F(Typesetting, AFontOfOneBitDrawsItsLetters) {
  const Bitmap letter = assets_.fonts.text("H", 32, Weight::regular, LULL_BITMAP_FONT).letters;
  const auto solid = std::ranges::count(letter.cells(), 255, &Pixel::a);
  EXPECT_GT(solid, 50);
  EXPECT_EQ(solid + std::ranges::count(letter.cells(), 0, &Pixel::a), std::ssize(letter.cells()));
}
#endif

TEST_F(Typesetting, ANewEmojiSetsNoDirection) { EXPECT_EQ(cut_up("🥲 אב"), "ב|א| |🥲"); }

}  // namespace
}  // namespace lull::test
