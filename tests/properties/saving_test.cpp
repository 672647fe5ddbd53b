#include "app/config/saving.hpp"

#include <gtest/gtest.h>

#include "app/config/part_draft.hpp"
#include "app/config/settings_file.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "tests/properties/any.hpp"
#include "tests/support/schema.hpp"

namespace lull {
namespace {

using Texts = std::vector<std::string>;

/// A settings file in any of the ways that TOML allows. Each "@" marks a comment.
class AnyFile {
 public:
  AnyFile() {
    add_lines({"fps = 45", "caption = 'a # b [c'", "later = [[1], {a = '}'}]"}, "");
    const std::vector<std::pair<std::string, Texts>> sections{
        {one_of<std::string>({"matrix", "Matrix"}),
         {"theme = \"amber\"", "char_scale = '90'", "\"speed\" = 2", "glo = 3"}},
        {"bounce",
         {one_of<std::string>({"colors = ['#ff0000']", "colors = [ @\n  \"#ff0000\", @\n@\n]"}),
          one_of<std::string>(
              {R"(text = "é \" # \\")", "text = \"\"\"\n[space]\n# x\"\"\"\"", "text = '''a\\'''"}),
          "size = 999"}}};
    Texts headed;
    for (const auto& [name, entries] : sections) {
      const int style = any(0, 4);
      if (style == 0) add_lines(entries, name + ".");
      if (style == 1) text_ += name + " = {" + join(some_of(entries), ", ") + "} @\n";
      if (style == 2) headed.push_back(name);
    }
    for (const auto& [name, entries] : sections) {
      if (std::ranges::count(headed, name) == 0) continue;
      text_ += "@\n[" + name + "] @\n";
      add_lines(entries, "");
    }
  }

  /// With the comments filled in, each unlike the others.
  std::string text(Texts& comments) const {
    std::string text = one_of<std::string>({"", "\xef\xbb\xbf"});
    for (const char c : text_) {
      const std::string odd =
          c == '@' ? one_of<std::string>({"", "it's", "caf\xe9", "\"\"\" ] = #", "ж"}) : "";
      text += c == '@' ? comments.emplace_back(formatted("# <{}> {}", comments.size(), odd))
                       : std::string(1, c);
    }
    if (any(0, 2) == 0 && text.ends_with('\n')) text.pop_back();
    return any(0, 2) == 0 ? text : replace_all(text, "\n", "\r\n");
  }

 private:
  static Texts some_of(Texts entries) {
    std::erase_if(entries, [](const std::string&) { return any(0, 3) == 0; });
    return entries;
  }
  void add_lines(const Texts& entries, const std::string& prefix) {
    for (const std::string& entry : some_of(entries))
      text_ += prefix + entry + one_of<std::string>({"\n", " @\n", "\n\n@\n"});
  }

  std::string text_;
};

Settings any_edits() {
  Settings edits{{"fps", "30"},
                 {"date", "true"},
                 {"caption", "# \""},
                 {"matrix.theme", "cyan"},
                 {"matrix.char-scale", "120"},
                 {"matrix.tail", "9"},
                 {"bounce.colors", "#0000ff,#00ff00"},
                 {"bounce.text", "a\nb"},
                 {"bounce.size", "20"}};
  std::erase_if(edits, [](const auto&) { return any(0, 2) == 0; });
  return edits;
}

void assert_saves_whole(const std::string& text, const Texts& comments) {
  const Settings edits = any_edits();
  const std::string saved = with_settings(test::schema(), text, edits, "x");
  RC_ASSERT(parse_settings(test::schema(), saved, "x").settings ==
            layered(parse_settings(test::schema(), text, "x").settings, edits));
  for (const std::string& comment : comments) RC_ASSERT(saved.find(comment) != std::string::npos);
}

TEST(Property, AValidFileIsSavedWithItsSettingsAndComments) {
  EXPECT_TRUE(rc::check([] {
    Texts comments;
    const std::string text = AnyFile().text(comments);
    assert_saves_whole(text, comments);
  }));
}

TEST(Property, AMistypedFileIsSavedLikewiseOrRefused) {
  int refusals = 0;
  int saves = 0;
  EXPECT_TRUE(rc::check([&] {
    Texts comments;
    std::string text = AnyFile().text(comments) + "\n";
    const std::size_t at = text.find_first_of("[]{},=.\n", any(0, static_cast<int>(text.size())));
    text.erase(at, 1);
    std::erase_if(comments,
                  [&](const std::string& each) { return text.find(each) == std::string::npos; });
    try {
      assert_saves_whole(text, comments);
      ++saves;
    } catch (const BadInput&) {
      ++refusals;
    }
  }));
  EXPECT_GT(refusals, 20);
  EXPECT_GT(saves, 20);
}

/// Places, monitors and hours, with their scenes' keys written in any of three ways.
std::string any_parts(Texts& comments) {
  std::string text;
  const auto comment = [&] {
    return comments.emplace_back(formatted("# <{}>", comments.size())) + "\n";
  };
  Texts headings{"[kiosk]",      "[[schedule]]", "[[monitor]]",
                 "[[schedule]]", "[matrix]",     "[[schedule]]"};
  for (const std::string& heading : headings) {
    if (any(0, 4) == 0) continue;
    text += (any(0, 2) == 0 ? comment() : "\n") + heading + "\n";
    if (heading == "[matrix]") continue;
    text += heading == "[[monitor]]" ? "name = 'TV'\n"
            : heading == "[kiosk]"   ? ""
                                     : formatted("to = '0{}:00'\n", any(1, 3));
    text += formatted("caption = 'c{}' {}", text.size(), comment());
    const std::string name = replace_all(replace_all(heading, "[", ""), "]", "");
    text += one_of<std::string>({"", "bounce.speed = 99\n", "bounce = {speed = 99, size = 9}\n",
                                 "[" + name + ".bounce]\nspeed = 99\n"});
  }
  return any(0, 2) == 0 ? text : replace_all(text, "\n", "\r\n");
}

void make_any_edit(PartDraft& draft) {
  const Parts parts = draft.shown();
  const int step = parts.empty() ? 0 : any(0, 5);
  if (step == 0) draft.add_hours({{"to", "01:00"}, {"space.stars", "50"}});
  if (step == 0) return;
  const auto any_part = [&]() -> const Part& {
    return parts[any(0, static_cast<int>(parts.size()))];
  };
  const Part& part = any_part();
  const Part& other = any_part();
  Settings values = part.values();
  values.erase(one_of<std::string>({"bounce.speed", "bounce.size"}));
  if (step == 1) draft.remove(part.section());
  if (step == 2 && part.kind() == other.kind()) draft.swap(part.section(), other.section());
  if (step == 3) draft.mend(part.section(), {{"bounce.trail", "5"}, {"scenes.snow.flakes", "99"}});
  if (step == 4 && part.kind() == PartKind::hours) draft.set({{}, part.section()}, values);
}

TEST(Property, EditedPartsAreSavedInTheirOrderWithEveryComment) {
  const auto values_of = [](Parts parts) {
    std::ranges::stable_sort(parts, {}, &Part::kind);
    std::vector<Settings> all(parts.size());
    std::ranges::transform(parts, all.begin(), &Part::values);
    return all;
  };
  EXPECT_TRUE(rc::check([&] {
    Texts comments;
    std::string text = any_parts(comments);
    PartDraft draft(parse_settings(test::schema(), text, "x").parts);
    for (int saves = 0; saves < 2; ++saves) {
      for (int edits = 0; edits < 3; ++edits) make_any_edit(draft);
      text = with_settings(test::schema(), text, {}, "x", {draft.saved(), draft.shown()});
      draft.note_saved(draft.shown());
      RC_ASSERT(values_of(parse_settings(test::schema(), text, "x").parts) ==
                values_of(draft.shown()));
    }
    for (const std::string& comment : comments) RC_ASSERT(text.find(comment) != std::string::npos);
  }));
}

}  // namespace
}  // namespace lull
