#include "app/overlay/photo_keys.hpp"

namespace lull {
namespace {

void with_browser(OverlayHost& host, const std::function<void(Browser&)>& work) {
  host.composition().scenes().use_shown_scene([&](Scene& scene) {
    if (Browser* browser = scene.browser()) work(*browser);
  });
}

void hide(const Workbench& bench, library::Library& library, const std::vector<Photo>& photos) {
  bench.editor.change_disk(
      [&host = bench.host, &library, photos, is_hidden = std::make_shared<bool>(false)] {
        for (const Photo& photo : photos) {
          library.set_hidden(photo, !*is_hidden);
          with_browser(host,
                       [&](Browser& browser) { browser.set_hidden(photo.path, !*is_hidden); });
        }
        *is_hidden = !*is_hidden;
      },
      {});
  bench.host.tell(with_undo_hint(photos.size() == 1 ? "Lull won't show that photo again"
                                                    : "Lull won't show that pair again"));
}

}  // namespace

void step_photos(const Workbench& bench, int way) {
  with_browser(bench.host, [&](Browser& browser) { browser.step(way); });
}

void hide_photo(const Workbench& bench, library::Library& library) {
  std::vector<Photo> photos;
  bool is_stacked = false;
  with_browser(bench.host, [&](Browser& browser) {
    photos = browser.showing();
    is_stacked = browser.is_stacked();
  });
  for (Photo& photo : photos)
    photo.claim.reset();  // the history must not keep it from other screens
  if (photos.size() == 1) hide(bench, library, photos);
  if (photos.size() < 2) return;
  const auto hiding = [&](const std::vector<Photo>& chosen) {
    return [bench, &library, chosen] { hide(bench, library, chosen); };
  };
  bench.question = {"Hide which photo?",
                    "The file stays where it is, but Lull won't show it again.",
                    {{"hide:cancel", "Cancel"},
                     {"hide:first", is_stacked ? "Top" : "Left", hiding({photos[0]})},
                     {"hide:second", is_stacked ? "Bottom" : "Right", hiding({photos[1]})},
                     {"hide:both", "Both", hiding(photos)}}};
}

}  // namespace lull
