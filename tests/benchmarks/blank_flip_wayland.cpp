// The yardstick on Wayland: fills the whole screen in shared memory at every frame callback.
#include <sys/mman.h>

#include <array>
#include <cstdio>
#include <cstring>

#include "app/backend/wayland/shell.hpp"
#include "app/desktop/linux/frame_callbacks.hpp"
#include "app/desktop/wayland/connection.hpp"

int main() try {
  using namespace lull;
  using namespace lull::wayland;
  const auto connection = Connection::open();
  if (!connection) throw std::runtime_error("there is no compositor");
  const Registry registry(connection->display());
  const auto compositor = registry.bind(wl_compositor_interface, 4, wl_compositor_destroy);
  const auto shm = registry.bind(wl_shm_interface, 1, wl_shm_destroy);
  wl_surface* const surface = wl_compositor_create_surface(compositor.get());
  Size size;
  const Shell shell(registry, compositor.get(), shm.get());
  std::vector<std::unique_ptr<Monitor>> monitors;
  registry.keep_each(wl_output_interface, monitors, nullptr);
  [[maybe_unused]] const auto place =
      shell.place(*surface, *monitors.at(0), {WindowRole::cover},
                  {[&](Size given) { size = given; }, ignore, ignore});
  wl_surface_commit(surface);
  while (size.width == 0) connection->dispatch(std::chrono::seconds(1));

  const int bytes = 4 * size.width * size.height;
  const os::Descriptor file(memfd_create("blank-flip", 0));
  if (ftruncate(file.number(), 2L * bytes) != 0) throw std::bad_alloc();
  auto* const pixels = static_cast<char*>(
      mmap(nullptr, 2L * bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file.number(), 0));
  wl_shm_pool* const pool = wl_shm_create_pool(shm.get(), file.number(), 2 * bytes);
  std::array<wl_buffer*, 2> buffers{};
  for (const int turn : {0, 1}) {
    buffers.at(turn) = wl_shm_pool_create_buffer(pool, turn * bytes, size.width, size.height,
                                                 4 * size.width, WL_SHM_FORMAT_XRGB8888);
  }

  desktop::FrameCallbacks frames(*surface);
  for (int frame = 0;; frame = (frame + 1) % 128) {
    frames.present([&] {
      std::memset(pixels + frame % 2 * bytes, 64 + frame, bytes);
      wl_surface_attach(surface, buffers.at(frame % 2), 0, 0);
      wl_surface_damage_buffer(surface, 0, 0, size.width, size.height);
      wl_surface_commit(surface);
      return true;
    });
    while (frames.is_waiting()) connection->dispatch(std::chrono::seconds(1));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
