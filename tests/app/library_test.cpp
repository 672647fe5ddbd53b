// Which files the picture library finds, and the order in which it deals them out.
#include "app/art/assets.hpp"
#include "app/art/image/png_encoder.hpp"
#include "app/art/library/dealer.hpp"
#include "app/base/work_pool.hpp"
#include "tests/support/own_home.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::UnorderedElementsAre;
using testing::UnorderedElementsAreArray;
using Names = std::vector<std::string>;

class Albums : public testing::Test {
 protected:
  /// As another process would.
  struct Start {
    Warnings warnings{nullptr};
    Assets assets{warnings};
    WorkPool pool;
  };

  void add(const Names& names, Size size = {4, 3}) {
    for (const std::string& name : names)
      folder_.write("photos/" + name,
                    encode_png(generate(size, [](int, int) { return white_pixel(1); })));
  }
  std::shared_ptr<Album> open(AlbumRequest request, Start& start) {
    if (request.from.empty()) request.from = {to_text(root_)};
    return start.assets.library.open(request, start.pool);
  }
  std::string name_of(const Photo& photo) const {
    return path_within(to_path(photo.path), root_).value_or("outside").generic_string();
  }
  Names show(Album& album, std::size_t count) const {
    Names names;
    while (names.size() < count) {
      const Photo photo = album.next().value();
      album.note_shown(photo);
      names.push_back(name_of(photo));
    }
    return names;
  }
  /// One round of a fixed order.
  Names all_of(const AlbumRequest& request) {
    Start start;
    const auto album = open(request, start);
    Names names = show(*album, 1);
    for (const std::string& name : show(*album, album->count() - 1)) names.push_back(name);
    return names;
  }

  ScratchFolder folder_;
  const fs::path root_ = folder_.path / "photos";
  const OwnHome home_{folder_.path};
  const Names six_{"1.png", "2.png", "3.png", "a/4.png", "a/5.png", "b/6.png"};
  const AlbumRequest by_name_{.order = PictureOrder::name};
  const AlbumRequest live_{.is_live = true};
};

TEST_F(Albums, TakeSubfoldersByNameAndLeaveOutWhatIsPrivate) {
  const Names wanted{"2.PNG",
                     "10.png",
                     "no extension",
                     "Screenshot of the menu.png",
                     "9/z.png",
                     "10/a.jpg",
                     "Fondos de pantalla/a.png"};
  add(wanted);
  add({".hidden.png", "._2.PNG", ".thumbnails/a.png", "9/@eaDir/z.png/big.png", "Screenshots/a.png",
       "9/Bildschirmfotos/a.png", "9/Screenshot_20240101.png", "9/z.mov", "#recycle/a.png",
       "a.png.part"});
  folder_.write("photos/README", "words");
  EXPECT_THAT(all_of(by_name_), ElementsAreArray(wanted));
  EXPECT_THAT(all_of({{to_text(root_ / "Screenshots"), to_text(root_ / ".hidden.png")},
                      PictureOrder::name}),
              ElementsAre(".hidden.png", "Screenshots/a.png"));
}

#ifndef _WIN32
TEST_F(Albums, FollowLinksAndShowEachFileOnce) {
  add({"b/1.png", "../elsewhere/2.png", "../private.png", "../Screenshots/3.png", "caf\xe9\n.png"});
  for (const auto& [link, target] : {std::pair{"a", "b"},
                                     {"b/round", "."},
                                     {"b/up", "../.."},
                                     {"c", "../elsewhere"},
                                     {"d", "../Screenshots"},
                                     {"0.png", "b/1.png"},
                                     {"self", "self"},
                                     {"gone.png", "none"}})
    fs::create_symlink(target, root_ / link);
  EXPECT_THAT(all_of(by_name_), ElementsAre("caf\xe9\n.png", "b/1.png", "c/2.png"));
}
#endif

TEST_F(Albums, ASeedGivesTheSameOrderWhereverTheFilesAre) {
  add(six_);
  const Names order = all_of({.seed = 1});
  EXPECT_THAT(order, UnorderedElementsAreArray(six_));
  EXPECT_NE(all_of({.seed = 2}), order);
  EXPECT_EQ(all_of({.seed = 1, .is_live = true}), order);
  EXPECT_EQ(all_of({.seed = 1, .monitor = 1})[0], order[3]);
  EXPECT_EQ(all_of({.seed = 1, .passed = 8})[0], order[2]);
  fs::rename(root_, folder_.path / "moved");
  Start start;
  const auto moved = open({.from = {to_text(folder_.path / "moved")}, .seed = 1}, start);
  for (const std::string& name : order)
    EXPECT_EQ(to_path(moved->next().value().path), folder_.path / "moved" / name);
}

TEST_F(Albums, AShuffleRepeatsNothingWithinARoundAcrossStarts) {
  add(six_);
  Names seen;
  while (seen.size() < 18) {
    Start start;
    const auto album = open(live_, start);
    for (const std::string& name : show(*album, 2)) seen.push_back(name);
    album->next();  // made ready, but never shown
  }
  for (std::size_t first = 0; first < seen.size(); first += 6)
    EXPECT_THAT(std::vector(&seen[first], &seen[first] + 6), UnorderedElementsAreArray(six_));
  EXPECT_EQ(std::ranges::adjacent_find(seen), seen.end());
}

TEST_F(Albums, ALibraryInOrderGoesOnWhereItWasButAMenuStartsAgain) {
  const auto first_of_second_start = [&] {
    Names names;
    for (int starts = 0; starts < 2; ++starts) {
      Start start;
      names = show(*open({.order = PictureOrder::name, .is_live = true}, start), 2);
    }
    return names.front();
  };
  add(six_);
  EXPECT_EQ(first_of_second_start(), "1.png");
  for (int i = 0; i < 100; ++i) fs::copy(root_ / "1.png", root_ / formatted("b/{} more.png", i));
  EXPECT_EQ(first_of_second_start(), "3.png");
}

TEST_F(Albums, TwoMonitorsNeverHoldTheSamePhoto) {
  add(six_);
  std::array<Start, 2> processes;
  const std::array albums{open(live_, processes[0]), open(live_, processes[1])};
  std::array<Photo, 2> shown;
  std::map<std::string, int> times;
  for (int change = 0; change < 30; ++change) {
    const std::array coming{albums[0]->next().value(), albums[1]->next().value()};
    EXPECT_EQ((std::set{shown[0].path + (change == 0 ? "none" : ""), shown[1].path, coming[0].path,
                        coming[1].path}
                   .size()),
              4U);
    shown = coming;
    for (std::size_t i = 0; i < 2; ++i) albums[i]->note_shown(shown[i]);
    for (const Photo& photo : shown) ++times[photo.path];
  }
  for (const auto& [path, count] : times) EXPECT_EQ(count, 10);
}

TEST_F(Albums, ASinglePhotoOrPairComesAgainWhileItIsShown) {
  add({"1.png", "2.png"}, {3, 4});
  Start start;
  const auto album = open(live_, start);
  std::vector<Photo> shown;
  for (int change = 0; change < 4; ++change) {
    shown = {album->next().value(), album->next_that([](const Photo&) { return true; }).value()};
    EXPECT_NE(shown[0].path, shown[1].path);
    for (const Photo& photo : shown) album->note_shown(photo);
  }
}

TEST_F(Albums, APartnerIsTheNextByNameButAnyInAShuffle) {
  add({"1.png", "3.png"}, {3, 4});
  add({"2.png"});
  const auto is_upright = [](const Photo& photo) { return photo.size.height > photo.size.width; };
  Start start;
  const auto named = open(by_name_, start);
  named->next();
  EXPECT_FALSE(named->next_that(is_upright));
  for (Seed seed = 0; seed < 6; ++seed) {
    const auto shuffled = open({.seed = seed}, start);
    const Names round{name_of(shuffled->next().value()),
                      name_of(shuffled->next_that(is_upright).value()),
                      name_of(shuffled->next().value())};
    EXPECT_THAT(round, UnorderedElementsAre("1.png", "2.png", "3.png"));
  }
}

TEST_F(Albums, BadFilesArePassedOverWithAFewWarnings) {
  add({"z.png"});
  for (int i = 0; i < 9; ++i) folder_.write(formatted("photos/{}.png", i), "\x89PNG");
  Start start;
  EXPECT_THAT(show(*open(by_name_, start), 2), ElementsAre("z.png", "z.png"));
  EXPECT_EQ(start.warnings.take().size(), 3U);
}

TEST_F(Albums, AHiddenPhotoStaysHiddenWhenItIsEdited) {
  add({"1.png", "2.png", "other/1.png"});
  fs::last_write_time(root_ / "other/1.png",
                      fs::last_write_time(root_ / "1.png") - std::chrono::hours(1));
  Start start;
  const Photo first = open(by_name_, start)->next().value();
  start.assets.library.set_hidden({first}, true);
  add({"1.png"}, {8, 8});
  EXPECT_THAT(all_of(by_name_), ElementsAre("2.png", "other/1.png"));
  start.assets.library.set_hidden({first}, false);
  EXPECT_EQ(all_of(by_name_).size(), 3U);
}

/// The dealers, with files that are only names.
class Dealing : public Albums {
 protected:
  static library::Folders files(const std::vector<Date>& dates) {
    library::Folder folder{.path = "/", .dates = dates};
    for (std::uint32_t i = 0; i < dates.size(); ++i) {
      folder.files.push_back({i + 1, i, 2 * i});
      folder.names += {static_cast<char>('a' + i), '\0'};
    }
    return {std::make_shared<library::Folder>(folder)};
  }
  static std::optional<Photo> examine(const library::Listing::Entry& entry) {
    return Photo{
        .path = std::string(entry.folder->name_of(entry.file)), .size = {}, .id = entry.id()};
  }
  static std::string deal(library::Dealer& dealer, int count) {
    std::string names;
    for (; count > 0; --count) names += dealer.next().value().path;
    return names;
  }
};

TEST_F(Dealing, AFixedOrderKeepsItsPlaceThroughANewDaysPhotos) {
  const auto folders = files({1, 1, 1, 1, 2019'03'05'120000, 1});
  const auto dealer = library::deal_in_order(by_name_, examine);
  dealer->update(folders, 2027'03'04'000000, library::Dealer::Found::all);
  EXPECT_EQ(deal(*dealer, 2), "ab");
  dealer->update(folders, 2027'03'05'000000, library::Dealer::Found::all);
  EXPECT_EQ(deal(*dealer, 4), "ecdf");
}

TEST_F(Dealing, NoRoundEndsWhileTheSearchGoesOnOrForAFolderThatIsAway) {
  using enum library::Dealer::Found;
  const auto log = std::make_shared<library::ShownLog>(1);
  for (const std::uint64_t id : {1, 2, 4}) log->add(id);
  const auto dealer = library::deal_unshown(PictureOrder::shuffle, log, examine);
  dealer->update(files({1, 1}), 0, so_far);
  EXPECT_TRUE(dealer->awaits_search());
  deal(*dealer, 1);
  dealer->update(files({1, 1, 1}), 0, some);
  EXPECT_EQ(deal(*dealer, 1), "c");
  log->add(3);
  deal(*dealer, 1);
  EXPECT_FALSE(log->contains(1));
  EXPECT_TRUE(log->contains(4));
}

}  // namespace
}  // namespace lull::test
