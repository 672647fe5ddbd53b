// The Wayland protocols that Lull uses, and helpers for owning their C objects.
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

/// Owns a Wayland object. `Handle` won't do, because the destroy requests are static functions,
/// which can't be part of a type in a header.
template <typename T>
class Owned : public std::unique_ptr<T, void (*)(T*)> {
 public:
  Owned(T* object = nullptr, void (*destroy)(T*) = nullptr)
      : std::unique_ptr<T, void (*)(T*)>(object, destroy) {}
};

/// Frees an object whose protocol version has no destroy request.
template <typename T>
void forget(T* object) {
  wl_proxy_destroy(reinterpret_cast<wl_proxy*>(object));
}

/// A handler that does nothing, for unwanted events: libwayland needs a handler for every event.
inline constexpr auto ignore = [](auto... /*arguments*/) {};

}  // namespace lull::wayland
