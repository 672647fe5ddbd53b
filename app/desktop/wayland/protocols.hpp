// The Wayland protocols that Lull speaks, and what makes their C interface safe to hold.
#pragma once

#include <fractional-scale-v1.h>
#include <idle-inhibit-unstable-v1.h>
#include <viewporter.h>
#include <wayland-client.h>
#include <wlr-foreign-toplevel-management-unstable-v1.h>
#include <wlr-layer-shell-unstable-v1.h>
#include <xdg-output-unstable-v1.h>
#include <xdg-shell.h>

#include <cstdint>
#include <memory>

namespace lull::wayland {

/// An object with the request that ends it. The requests are static functions, which can't be part
/// of a type in a header, as they would be in a `Handle`.
template <typename T>
class Owned : public std::unique_ptr<T, void (*)(T*)> {
 public:
  Owned(T* object = nullptr, void (*destroy)(T*) = nullptr)
      : std::unique_ptr<T, void (*)(T*)>(object, destroy) {}
};

/// Ends an object whose version has no request for that.
template <typename T>
void forget(T* object) {
  wl_proxy_destroy(reinterpret_cast<wl_proxy*>(object));
}

/// A listener must take every event of its object's version.
inline constexpr auto ignore = [](auto... /*arguments*/) {};

}  // namespace lull::wayland
