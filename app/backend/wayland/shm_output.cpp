#include "app/backend/wayland/shm_output.hpp"

#include <sys/mman.h>

#include <list>
#include <system_error>

#include "app/desktop/native_window.hpp"
#include "app/desktop/wayland/registry.hpp"
#include "app/desktop/window_system.hpp"
#include "app/os/posix/descriptor.hpp"
#include "app/paint/cpu_painter.hpp"

namespace lull::wayland {
namespace {

[[noreturn]] void fail_to_draw() {
  throw std::system_error(errno, std::generic_category(), "can't draw in the window");
}

/// Pixels that start as zeros, in a file that the compositor can map.
struct SharedPixels {
  explicit SharedPixels(Size wanted) : size(wanted) {
    if (file.number() < 0 || ftruncate(file.number(), stride * size.height) != 0) fail_to_draw();
  }

  Owned<wl_buffer> make_buffer(wl_shm& shm, wl_shm_format format) const {
    const Owned<wl_shm_pool> pool(wl_shm_create_pool(&shm, file.number(), stride * size.height),
                                  wl_shm_pool_destroy);
    return {wl_shm_pool_create_buffer(pool.get(), 0, size.width, size.height, stride, format),
            wl_buffer_destroy};
  }

  Size size;
  int stride = size.width * static_cast<int>(sizeof(Pixel));
  os::Descriptor file{memfd_create("lull", MFD_CLOEXEC)};
};

class Buffer {
 public:
  Buffer(wl_shm& shm, Size size)
      : size_(size), bytes_(std::size_t{sizeof(Pixel)} * size.width * size.height) {
    const SharedPixels pixels(size);
    memory_ = mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, MAP_SHARED, pixels.file.number(), 0);
    if (memory_ == MAP_FAILED) fail_to_draw();
    buffer_ = pixels.make_buffer(shm, WL_SHM_FORMAT_XRGB8888);
    static constexpr wl_buffer_listener listener{
        .release = [](void* data, wl_buffer*) { static_cast<Buffer*>(data)->is_free_ = true; }};
    wl_buffer_add_listener(buffer_.get(), &listener, this);
  }

  ~Buffer() { munmap(memory_, bytes_); }

  Size size() const { return size_; }
  /// False while the compositor may be reading the buffer.
  bool is_free() const { return is_free_; }
  std::uint64_t frame() const { return frame_; }

  /// Returns what changed since the painter's last frame.
  std::span<const Rect> paint(CpuPainter& painter, const DrawList& list, std::uint64_t frame) {
    const std::uint64_t last = std::exchange(frame_, frame);
    return painter.paint(list, {static_cast<Pixel*>(memory_), size_.width},
                         last == 0 ? 0 : frame - last);
  }

  void attach_to(wl_surface& surface) {
    is_free_ = false;
    wl_surface_attach(&surface, buffer_.get(), 0, 0);
  }

 private:
  Size size_;
  std::size_t bytes_;
  void* memory_ = MAP_FAILED;
  Owned<wl_buffer> buffer_;
  std::uint64_t frame_ = 0;  ///< the number of the frame that it holds, or 0 for none
  bool is_free_ = true;
};

class ShmOutput final : public Output {
 public:
  ShmOutput(wl_shm& shm, wl_surface& surface, Background& background)
      : shm_(&shm), surface_(&surface), painter_(background) {}

  bool uses_gpu() const override { return false; }
  void expose() override { painter_.forget(); }

  bool present(const DrawList& list) override {
    Buffer& buffer = free_buffer(list.canvas());
    const std::span<const Rect> changed = buffer.paint(painter_, list, ++frame_);
    if (changed.empty()) return false;
    for (const Rect& r : changed) wl_surface_damage_buffer(surface_, r.x, r.y, r.width, r.height);
    // Last, so that it is sent with the commit. If Lull dies between the two, swaylock-plugin
    // aborts.
    buffer.attach_to(*surface_);
    wl_surface_commit(surface_);
    return true;
  }

 private:
  /// Returns a buffer that the compositor is not reading, adding one if need be. A compositor with
  /// a GPU hands each buffer back at once, so one is enough. Others keep it until the next arrives.
  Buffer& free_buffer(Size size) {
    // A compositor that is late now and then leaves us with a buffer too many.
    constexpr std::uint64_t most_unused_frames = 60;
    buffers_.remove_if([&](const Buffer& old) {
      return old.is_free() && (old.size() != size || frame_ - old.frame() > most_unused_frames);
    });
    const auto found = std::ranges::find_if(buffers_, &Buffer::is_free);
    return found == buffers_.end() ? buffers_.emplace_back(*shm_, size) : *found;
  }

  wl_shm* shm_;
  wl_surface* surface_;
  CpuPainter painter_;
  std::list<Buffer> buffers_;
  std::uint64_t frame_ = 0;
};

/// SDL manages the surface's size and scale, and dispatches our buffers' events with its own.
class SdlShmOutput final : public SdlOutput {
 public:
  SdlShmOutput(SDL_Window& window, wl_display& display, wl_surface& surface, Background& background)
      : window_(&window),
        display_(&display),
        shm_(Registry(display).bind(wl_shm_interface, 1, wl_shm_destroy)),
        output_(*shm_, surface, background) {}

  bool uses_gpu() const override { return output_.uses_gpu(); }
  void expose() override { output_.expose(); }

  Size size() override {
    Size size;
    SDL_GetWindowSizeInPixels(window_, &size.width, &size.height);
    return size;
  }

  bool present(const DrawList& list) override {
    const bool sent = output_.present(list);
    wl_display_flush(display_);
    return sent;
  }

 private:
  SDL_Window* window_;
  wl_display* display_;
  Owned<wl_shm> shm_;
  ShmOutput output_;
};

}  // namespace

std::unique_ptr<Output> open_shm_output(wl_shm& shm, wl_surface& surface, Background& background) {
  return std::make_unique<ShmOutput>(shm, surface, background);
}

std::unique_ptr<SdlOutput> open_sdl_output(SDL_Window& window, Background& background) {
  // SDL has attached EGL to the surface, and a GPU's driver may then forbid any buffer but EGL's.
  if (desktop::may_have_gpu()) return nullptr;
  const auto native = desktop::native_window(window);
  if (!native || native->subsystem != SDL_SYSWM_WAYLAND) return nullptr;
  return std::make_unique<SdlShmOutput>(window, *native->info.wl.display, *native->info.wl.surface,
                                        background);
}

Owned<wl_buffer> make_clear_buffer(wl_shm& shm, Size size) {
  return SharedPixels(size).make_buffer(shm, WL_SHM_FORMAT_ARGB8888);
}

}  // namespace lull::wayland
