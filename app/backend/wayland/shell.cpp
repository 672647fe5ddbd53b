#include "app/backend/wayland/shell.hpp"

#include <optional>
#include <stdexcept>
#include <utility>

#include "app/backend/wayland/shm_output.hpp"
#include "app/desktop/linux/environment.hpp"
#include "engine/core/text.hpp"

namespace lull::wayland {
namespace {

using Number = std::uint32_t;

/// The namespace for the wallpaper's layer. Plasma 6's Show Desktop hides every layer not named
/// "desktop", but Plasma 5 would put a layer of that name beneath its own wallpaper.
const char* wallpaper_purpose() {
  return parse_number(desktop::variable("KDE_SESSION_VERSION")) >= 6 ? "desktop" : "wallpaper";
}

class Layer final : public Place {
 public:
  Layer(zwlr_layer_shell_v1& shell, wl_surface& surface, wl_output* output, bool covers,
        PlaceEvents events)
      : events_(std::move(events)),
        surface_(&surface),
        // On the background layer, the desktop's own wallpaper would come to lie above ours.
        layer_(zwlr_layer_shell_v1_get_layer_surface(
                   &shell, &surface, output,
                   covers ? ZWLR_LAYER_SHELL_V1_LAYER_OVERLAY : ZWLR_LAYER_SHELL_V1_LAYER_BOTTOM,
                   covers ? "screensaver" : wallpaper_purpose()),
               zwlr_layer_surface_v1_destroy) {
    static constexpr zwlr_layer_surface_v1_listener listener{
        .configure =
            [](void* data, zwlr_layer_surface_v1* layer, Number serial, Number width,
               Number height) {
              zwlr_layer_surface_v1_ack_configure(layer, serial);
              static_cast<Layer*>(data)->events_.configured(
                  {static_cast<int>(width), static_cast<int>(height)});
            },
        .closed = [](void* data,
                     zwlr_layer_surface_v1*) { static_cast<Layer*>(data)->events_.closed(); },
    };
    zwlr_layer_surface_v1_add_listener(layer_.get(), &listener, this);
    zwlr_layer_surface_v1_set_anchor(
        layer_.get(), ZWLR_LAYER_SURFACE_V1_ANCHOR_TOP | ZWLR_LAYER_SURFACE_V1_ANCHOR_BOTTOM |
                          ZWLR_LAYER_SURFACE_V1_ANCHOR_LEFT | ZWLR_LAYER_SURFACE_V1_ANCHOR_RIGHT);
    // A zone of -1 extends over panels, and 0 leaves their area free. A wallpaper uses 0, or it
    // could hide a panel that is in the same layer.
    zwlr_layer_surface_v1_set_exclusive_zone(layer_.get(), covers ? -1 : 0);
    want_keyboard(covers);
  }

  /// A compositor acts only when the request for the keyboard changes, so turn it off and on.
  void claim_keyboard() override {
    for (const bool wanted : {false, true}) {
      want_keyboard(wanted);
      wl_surface_commit(surface_);
    }
  }

  void share_keyboard(bool is_shared) override {
    if (std::exchange(is_shared_, is_shared) == is_shared) return;
    want_keyboard(!is_shared);
    wl_surface_commit(surface_);
  }

  void restack() override {
    if (zwlr_layer_surface_v1_get_version(layer_.get()) <
        ZWLR_LAYER_SURFACE_V1_SET_LAYER_SINCE_VERSION)
      return;
    for (const auto layer : {ZWLR_LAYER_SHELL_V1_LAYER_TOP, ZWLR_LAYER_SHELL_V1_LAYER_OVERLAY}) {
      zwlr_layer_surface_v1_set_layer(layer_.get(), layer);
      wl_surface_commit(surface_);
    }
  }

 private:
  void want_keyboard(bool wanted) {
    zwlr_layer_surface_v1_set_keyboard_interactivity(
        layer_.get(), wanted ? ZWLR_LAYER_SURFACE_V1_KEYBOARD_INTERACTIVITY_EXCLUSIVE
                             : ZWLR_LAYER_SURFACE_V1_KEYBOARD_INTERACTIVITY_NONE);
  }

  PlaceEvents events_;
  wl_surface* surface_;
  Owned<zwlr_layer_surface_v1> layer_;
  bool is_shared_ = false;
};

/// The compositor's objects that are needed to make a window.
struct Globals {
  xdg_wm_base& shell;
  wl_compositor& compositor;
  wl_shm& shm;
};

/// A window of one transparent pixel, for taking the keyboard focus back. A window can't ask for
/// the focus, but a new window gets it. When this one closes, its parent is focused and raised.
class InvisibleChild {
 public:
  InvisibleChild(const Globals& globals, xdg_toplevel& parent)
      : pixel_(make_clear_buffer(globals.shm, {1, 1})),
        surface_(wl_compositor_create_surface(&globals.compositor), wl_surface_destroy),
        window_(xdg_wm_base_get_xdg_surface(&globals.shell, surface_.get()), xdg_surface_destroy),
        toplevel_(xdg_surface_get_toplevel(window_.get()), xdg_toplevel_destroy) {
    static constexpr xdg_surface_listener listener{
        .configure = [](void* data, xdg_surface* window, Number serial) {
          const auto& self = *static_cast<InvisibleChild*>(data);
          xdg_surface_ack_configure(window, serial);
          wl_surface_attach(self.surface_.get(), self.pixel_.get(), 0, 0);
          wl_surface_commit(self.surface_.get());
        }};
    xdg_surface_add_listener(window_.get(), &listener, this);
    xdg_toplevel_set_app_id(toplevel_.get(), desktop::app_id);
    xdg_toplevel_set_parent(toplevel_.get(), &parent);
    wl_surface_set_input_region(surface_.get(), make_region(globals.compositor, {}).get());
    wl_surface_commit(surface_.get());
  }
  InvisibleChild(const InvisibleChild&) = delete;
  InvisibleChild& operator=(const InvisibleChild&) = delete;

 private:
  Owned<wl_buffer> pixel_;
  Owned<wl_surface> surface_;
  Owned<xdg_surface> window_;
  Owned<xdg_toplevel> toplevel_;
};

/// What the two kinds of window below share.
class Toplevel : public Place {
 protected:
  Toplevel(xdg_wm_base& shell, wl_surface& surface, const std::string& title, PlaceEvents events)
      : events_(std::move(events)),
        surface_(xdg_wm_base_get_xdg_surface(&shell, &surface), xdg_surface_destroy),
        toplevel_(xdg_surface_get_toplevel(surface_.get()), xdg_toplevel_destroy) {
    static constexpr auto self = [](void* data) -> Toplevel& {
      return *static_cast<Toplevel*>(data);
    };
    static constexpr xdg_surface_listener surface_listener{
        .configure = [](void* data, xdg_surface* own, Number serial) {
          xdg_surface_ack_configure(own, serial);
          self(data).events_.configured(self(data).units_);
        }};
    static constexpr xdg_toplevel_listener toplevel_listener{
        .configure =
            [](void* data, xdg_toplevel*, int width, int height, wl_array*) {
              self(data).units_ = {width, height};
            },
        .close = [](void* data, xdg_toplevel*) { self(data).events_.close_requested(); },
    };
    xdg_surface_add_listener(surface_.get(), &surface_listener, this);
    xdg_toplevel_add_listener(toplevel_.get(), &toplevel_listener, this);
    xdg_toplevel_set_title(toplevel_.get(), title.c_str());
  }

  xdg_toplevel* toplevel() const { return toplevel_.get(); }

 private:
  PlaceEvents events_;
  Owned<xdg_surface> surface_;
  Owned<xdg_toplevel> toplevel_;
  Size units_;
};

class FullscreenWindow final : public Toplevel {
 public:
  FullscreenWindow(const Globals& globals, wl_surface& surface, wl_output* output,
                   PlaceEvents events)
      : Toplevel(globals.shell, surface, "Lull", std::move(events)), globals_(globals) {
    xdg_toplevel_set_app_id(toplevel(), desktop::app_id);
    xdg_toplevel_set_fullscreen(toplevel(), output);
  }

  void claim_keyboard() override { child_.emplace(globals_, *toplevel()); }
  void end_claim() override { child_.reset(); }

  /// A compositor must put black behind a fullscreen window, so the window is maximised instead.
  bool uncover() override {
    xdg_toplevel_unset_fullscreen(toplevel());
    xdg_toplevel_set_maximized(toplevel());
    return false;
  }

 private:
  Globals globals_;
  std::optional<InvisibleChild> child_;
};

/// The plug-in knows the window's monitor by its title. The window itself is never shown, so it has
/// that monitor's size whatever the compositor suggests.
class PlugInWindow final : public Toplevel {
 public:
  PlugInWindow(xdg_wm_base& shell, wl_surface& surface, const Monitor& monitor,
               const PlaceEvents& events)
      : Toplevel(shell, surface, monitor.connector(),
                 {.configured = [tell = events.configured](Size /*units*/) { tell({}); },
                  .close_requested = events.close_requested}) {
    // GNOME would maximise so large a window, unless its size is fixed.
    const Size units = monitor.facts().units;
    xdg_toplevel_set_min_size(toplevel(), units.width, units.height);
    xdg_toplevel_set_max_size(toplevel(), units.width, units.height);
  }
};

}  // namespace

Owned<wl_region> make_region(wl_compositor& compositor, Size size) {
  Owned<wl_region> region(wl_compositor_create_region(&compositor), wl_region_destroy);
  if (size != Size{}) wl_region_add(region.get(), 0, 0, size.width, size.height);
  return region;
}

Shell::Shell(const Registry& registry, wl_compositor* compositor, wl_shm* shm)
    : compositor_(compositor),
      shm_(shm),
      layers_(registry.bind(zwlr_layer_shell_v1_interface, 2, forget<zwlr_layer_shell_v1>)),
      windows_(registry.bind(xdg_wm_base_interface, 1, xdg_wm_base_destroy)) {
  static constexpr xdg_wm_base_listener listener{
      .ping = [](void*, xdg_wm_base* shell, Number serial) { xdg_wm_base_pong(shell, serial); }};
  if (windows_) xdg_wm_base_add_listener(windows_.get(), &listener, nullptr);
}

std::unique_ptr<Place> Shell::place(wl_surface& surface, const Monitor& monitor,
                                    const WindowRequest& request, PlaceEvents events) const {
  const bool covers = request.role == WindowRole::cover;
  if (layers_ && !request.is_for_plug_in)
    return std::make_unique<Layer>(*layers_, surface, monitor.output(), covers, std::move(events));
  if (!covers && !request.is_for_plug_in) {
    throw std::runtime_error(
        desktop::desktop_is_one_of({"gnome"})
            ? "on GNOME only Lull's extension can start the wallpaper; use lull enable --wallpaper"
            : "--wallpaper can't work here: this Wayland desktop has no layer shell, so no program "
              "can draw behind its windows");
  }
  if (!windows_) throw std::runtime_error("can't open a window: the compositor has no shell");
  if (!covers) return std::make_unique<PlugInWindow>(*windows_, surface, monitor, events);
  return std::make_unique<FullscreenWindow>(Globals{*windows_, *compositor_, *shm_}, surface,
                                            monitor.output(), std::move(events));
}

}  // namespace lull::wayland
