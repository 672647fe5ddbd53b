#include "app/overlay/photo_actions.hpp"

#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"
#include "engine/core/unicode.hpp"

namespace lull {
namespace {

void with_browser(OverlayHost& host, const std::function<void(Browser&)>& work) {
  host.composition().scenes().use_shown_scene([&](Scene& scene) {
    if (Browser* browser = scene.browser()) work(*browser);
  });
}

/// Hides the photos or brings them back, as one step that can be undone.
void set_hidden(const Workbench& bench, const std::vector<Photo>& photos, bool hides_first) {
  const auto change = [bench, photos, hides = std::make_shared<bool>(hides_first)] {
    bench.library.set_hidden(photos, *hides);
    with_browser(bench.host, [&](Browser& browser) {
      for (const Photo& photo : photos) browser.set_hidden(photo.path, *hides);
    });
    const bool is_one = photos.size() == 1;
    bench.host.tell(*hides   ? with_undo_hint(is_one ? "Lull won't show that photo again"
                                                     : "Lull won't show that set of photos again")
                    : is_one ? "That photo is back"
                             : "Those photos are back");
    *hides = !*hides;
  };
  try {
    bench.editor.change_disk(change);
  } catch (const std::exception& error) {
    bench.host.tell(with_capital(error.what()));
  }
}

}  // namespace

bool shows_photos(const Workbench& bench) {
  bool has_browser = false;
  with_browser(bench.host, [&](Browser& /*browser*/) { has_browser = true; });
  return has_browser;
}

void step_photos(const Workbench& bench, int way) {
  with_browser(bench.host, [&](Browser& browser) { browser.step(way); });
}

void hide_photo(const Workbench& bench) {
  std::vector<Photo> photos;
  bool is_stacked = false;
  with_browser(bench.host, [&](Browser& browser) {
    photos = browser.showing();
    is_stacked = browser.is_stacked();
  });
  for (Photo& photo : photos)
    photo.claim.reset();  // the history must not keep it from other screens
  if (photos.size() == 1) set_hidden(bench, photos, true);
  if (photos.size() < 2) return;
  const auto hiding = [&](const std::vector<Photo>& chosen) {
    return [bench, chosen] { set_hidden(bench, chosen, true); };
  };
  bench.question = {"Hide which photo?",
                    "The file stays where it is, but Lull won't show it again.",
                    {{"hide:cancel", "Cancel"},
                     {"hide:first", is_stacked ? "Top" : "Left", hiding({photos[0]})},
                     {"hide:second", is_stacked ? "Bottom" : "Right", hiding({photos[1]})},
                     {"hide:both", "Both", hiding(photos)}}};
}

void offer_hidden_photos(Form& form) {
  const std::vector<Photo> hidden = form.library.hidden_photos();
  if (hidden.empty()) return;
  const std::string label =
      formatted("Bring back {} hidden photo{}", hidden.size(), hidden.size() == 1 ? "" : "s");
  if (button(form.ui, cut_top(form.page, theme::target), {"hidden-photos", label}))
    set_hidden(form, hidden, false);
  cut_top(form.page, theme::gap);
}

}  // namespace lull
