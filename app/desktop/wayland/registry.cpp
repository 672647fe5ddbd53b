#include "app/desktop/wayland/registry.hpp"

namespace lull::wayland {

Registry::Registry(wl_display& display)
    : registry_(wl_display_get_registry(&display), wl_registry_destroy) {
  static constexpr wl_registry_listener listener{
      .global =
          [](void* data, wl_registry*, std::uint32_t name, const char* interface,
             std::uint32_t version) {
            auto& self = *static_cast<Registry*>(data);
            self.globals_.push_back({name, interface, version});
            self.changed_ = true;
          },
      .global_remove =
          [](void* data, wl_registry*, std::uint32_t name) {
            auto& self = *static_cast<Registry*>(data);
            std::erase_if(self.globals_, [&](const Global& global) { return global.name == name; });
            self.changed_ = true;
          },
  };
  wl_registry_add_listener(registry_.get(), &listener, this);
  wl_display_roundtrip(&display);
}

}  // namespace lull::wayland
