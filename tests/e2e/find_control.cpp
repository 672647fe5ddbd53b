// Lays out the overlay as a window of that size would, and prints the xdotool commands that click
// one of its controls. A name is a control's id, or "id/Label" for one of its segments. It takes
// every fold to be closed, and opens the one that a name such as "Light>matrix.glow" begins with.
//
//     find_control WIDTH HEIGHT SCENE NAME

#include "app/base/print.hpp"
#include "app/cli/helpers.hpp"
#include "app/overlay/overlay.hpp"
#include "engine/core/formatted.hpp"
#include "tests/support/schema.hpp"

namespace lull {
namespace {

std::string click_at(Point place) {
  return formatted("mousemove {} {} click 1 ", place.x, place.y);
}

class ControlFinder final : public OverlayHost {
 public:
  ControlFinder(Size window, const Settings& settings)
      : run_({library_->schema(),
              {.given = settings},
              {.view = view_of(window, 1), .launch_time_s = 0},
              assets_.tools()}),
        overlay_(*library_, {{}, {.given = settings}}, *this, assets_, background_,
                 desktop_switches(library_->schema()), desktop::move_to_trash) {}

  std::string way_to(const std::string& name) {
    overlay_.offer_button(true);
    for (const bool open : {false, true}) {
      overlay_.set_open(open);
      send({});
      if (const auto place = find(name, false)) return click_at(*place);
    }
    for (const std::string& page : control("page").parts) {
      if (const auto way = way_on_page(name, find("page/" + page, false).value())) return *way;
    }
    throw std::runtime_error("the overlay has no control " + name);
  }

  void perform(Action /*action*/) override {}
  void apply(const Configuration& /*configuration*/) override {}
  void reload_scenes() override {}
  Composition& composition() override { return run_.composition(); }
  View view() override { return composition().context().view; }
  desktop::FileDialog file_dialog() override { return {}; }
  bool has_ffmpeg() override { return true; }
  Status status() override { return {}; }
  std::vector<MonitorInfo> monitors() override { return {}; }
  std::time_t calendar_time() override { return 0; }
  void tell(const std::string& /*message*/) override {}
  void copy(const std::string& /*text*/) override {}
  std::string paste() override { return ""; }

 private:
  static constexpr int most_notches = 40;

  std::optional<std::string> way_on_page(std::string name, Point tab) {
    // The real page may have been scrolled already.
    std::string way = click(tab) + formatted("click --repeat {} --delay 1 4 ", most_notches);
    if (const std::size_t end = name.find('>'); end != std::string::npos) {
      const auto fold = scroll_to("fold:" + name.substr(0, end), way);
      if (!fold) return std::nullopt;
      way += click(*fold);
      name.erase(0, end + 1);
    }
    const auto place = scroll_to(name, way);
    return place ? std::optional(way + click_at(*place)) : std::nullopt;
  }

  std::optional<Point> scroll_to(const std::string& name, std::string& way) {
    for (int notch = 0; notch < most_notches; ++notch, way += "click --delay 1 5 ") {
      if (const auto place = find(name, true)) return place;
      send({.type = Input::Type::wheel_turned, .wheel = -1});
    }
    return std::nullopt;
  }

  std::string click(Point place) {
    send({.type = Input::Type::pointer_pressed, .position = to_vec2(place)});
    send({.type = Input::Type::pointer_released, .position = to_vec2(place)});
    return click_at(place);
  }

  /// Its middle, if that is in view.
  std::optional<Point> find(const std::string& name, bool on_page) const {
    std::optional<Rect> area;
    for (const Ui::Control& control : overlay_.ui().controls()) {
      if (control.scrolls != on_page) continue;
      if (control.id == name) area = control.area;
      const auto count = static_cast<int>(control.parts.size());
      for (int i = 0; i < count; ++i) {
        if (control.id + "/" + control.parts[i] == name) area = column_of(control.area, i, count);
      }
    }
    if (!area || (on_page && area->bottom() >= control("pause").area.y)) return std::nullopt;
    return Point{area->x + area->width / 2, area->y + area->height / 2};
  }

  Ui::Control control(const std::string& id) const {
    const std::vector<Ui::Control>& all = overlay_.ui().controls();
    return all.at(std::ranges::find(all, id, &Ui::Control::id) - all.begin());
  }

  void send(const Input& input) {
    overlay_.handle(input);
    // What the switches say of this desktop decides where the rows below them are.
    overlay_.update({});
    overlay_.update({});
    DrawList unseen;
    overlay_.draw(unseen);
  }

  Warnings warnings_;
  std::unique_ptr<SceneLibrary> library_ = test::new_library(warnings_);
  Assets assets_{warnings_};
  InlineBackground background_;
  OfflineRun run_;
  Overlay overlay_;
};

}  // namespace
}  // namespace lull

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv, argv + argc);
  if (lull::serve_if_helper(words)) return 0;
  lull::ControlFinder finder({std::stoi(words.at(1)), std::stoi(words.at(2))},
                             {{"scene", words.at(3)}, {"seed", "layout"}});
  lull::print(finder.way_to(words.at(4)) + "\n");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
