// The list of the compositor's global objects, kept up to date as they come and go.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/desktop/wayland/protocols.hpp"

namespace lull::wayland {

struct Global {
  std::uint32_t name = 0;
  std::string interface;
  std::uint32_t version = 0;
};

class Registry {
 public:
  /// Blocks until the compositor has sent its list.
  explicit Registry(wl_display& display)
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
              std::erase_if(self.globals_,
                            [&](const Global& global) { return global.name == name; });
              self.changed_ = true;
            },
    };
    wl_registry_add_listener(registry_.get(), &listener, this);
    wl_display_roundtrip(&display);
  }

  Registry(const Registry&) = delete;
  Registry& operator=(const Registry&) = delete;

  /// Binds the global at that version, or at the compositor's if that is older.
  template <typename T>
  T* bind(const Global& global, const wl_interface& interface, std::uint32_t version) const {
    return static_cast<T*>(wl_registry_bind(registry_.get(), global.name, &interface,
                                            std::min(version, global.version)));
  }

  bool offers(std::string_view interface) const {
    return std::ranges::count(globals_, interface, &Global::interface) > 0;
  }

  /// Binds the first global of that interface. The result is empty if there is none.
  template <typename T>
  Owned<T> bind(const wl_interface& interface, std::uint32_t version, void (*destroy)(T*)) const {
    const auto found = std::ranges::find(globals_, interface.name, &Global::interface);
    return {found == globals_.end() ? nullptr : bind<T>(*found, interface, version), destroy};
  }

  /// Adds and removes objects so that there is one for each global of that interface. An object is
  /// constructed from the registry, the global and the arguments, and has its global's `name()`.
  template <typename T, typename... Arguments>
  void keep_each(const wl_interface& interface, std::vector<std::unique_ptr<T>>& objects,
                 const Arguments&... arguments) const {
    std::erase_if(objects, [&](const auto& object) {
      return std::ranges::count(globals_, object->name(), &Global::name) == 0;
    });
    for (const Global& global : globals_) {
      if (global.interface == interface.name &&
          std::ranges::count(objects, global.name, &T::name) == 0) {
        objects.push_back(std::make_unique<T>(*this, global, arguments...));
      }
    }
  }

  /// Whether a global has come or gone since the last call.
  bool take_change() { return std::exchange(changed_, false); }

 private:
  Owned<wl_registry> registry_;
  std::vector<Global> globals_;
  bool changed_ = false;
};

}  // namespace lull::wayland
