#include "app/backend/wayland/egl_output.hpp"

#define EGL_EGLEXT_PROTOTYPES  // `FIND_GL` takes the type of a function from its prototype
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <SDL.h>
#include <wayland-egl.h>

#include <functional>
#include <optional>

#include "app/backend/wayland/gles_device.hpp"
#include "app/desktop/window_system.hpp"
#include "app/paint/gpu_painter.hpp"
#include "engine/core/formatted.hpp"

namespace lull::wayland {
namespace {

/// Owns an EGL object. The deleter has state, because destroying an object needs its display.
using EglObject = std::unique_ptr<void, std::function<void(void*)>>;

/// Call this straight after the call that it checks: looking up an EGL function clears the error.
void check_egl(EGLBoolean worked, std::string_view task) {
  const EGLint error = GL(eglGetError);
  if (worked == EGL_FALSE)
    throw std::runtime_error(formatted("can't {}: EGL error {:#x}", task, error));
}

}  // namespace

/// EGL's display for one connection, which all its windows share.
class Egl {
 public:
  explicit Egl(wl_display& native)
      : display(GL(eglGetPlatformDisplayEXT, EGL_PLATFORM_WAYLAND_EXT, &native, nullptr),
                FIND_GL(eglTerminate)) {
    check_egl(EGL_TRUE, "");  // looks up eglGetError before there is an error to lose
    check_egl(GL(eglInitialize, display.get(), nullptr, nullptr), "start the GPU painter");
  }

  /// Chooses eight bits for each channel, like the CPU painter. EGL lists deeper formats first.
  EGLConfig config() const {
    constexpr std::array<EGLint, 9> wanted{EGL_RENDERABLE_TYPE,
                                           EGL_OPENGL_ES2_BIT,
                                           EGL_RED_SIZE,
                                           8,
                                           EGL_GREEN_SIZE,
                                           8,
                                           EGL_BLUE_SIZE,
                                           8,
                                           EGL_NONE};
    std::array<EGLConfig, 256> configs{};
    EGLint count = 0;
    GL(eglChooseConfig, display.get(), wanted.data(), configs.data(), configs.size(), &count);
    for (EGLConfig candidate : std::span(configs).first(count)) {
      EGLint red_bits = 0;
      GL(eglGetConfigAttrib, display.get(), candidate, EGL_RED_SIZE, &red_bits);
      if (red_bits == 8) return candidate;
    }
    throw std::runtime_error("can't start the GPU painter: the driver has no OpenGL ES 2");
  }

  EglObject display;
};

namespace {

/// A context and the surface that it draws on.
class EglContext {
 public:
  EglContext(const Egl& egl, wl_surface& surface, Size size)
      : display_(egl.display.get()),
        window_(wl_egl_window_create(&surface, size.width, size.height), wl_egl_window_destroy) {
    constexpr std::array<EGLint, 3> version{EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE};
    EGLConfig config = egl.config();
    GL(eglBindAPI, EGL_OPENGL_ES_API);  // SDL binds another API for its own window
    const auto destroy_context = std::bind_front(FIND_GL(eglDestroyContext), display_);
    const auto destroy_surface = std::bind_front(FIND_GL(eglDestroySurface), display_);
    context_ = {GL(eglCreateContext, display_, config, EGL_NO_CONTEXT, version.data()),
                destroy_context};
    check_egl(context_ ? EGL_TRUE : EGL_FALSE, "start the GPU painter");
    surface_ = {GL(eglCreatePlatformWindowSurfaceEXT, display_, config, window_.get(), nullptr),
                destroy_surface};
    check_egl(surface_ ? enter() : EGL_FALSE, "start the GPU painter");
    // Frame callbacks set the pace. EGL's own wait for them would block while the window is hidden.
    GL(eglSwapInterval, display_, 0);
  }

  ~EglContext() {
    make_current_(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    // SDL would otherwise believe that the context of its own window is still current.
    SDL_GL_MakeCurrent(nullptr, nullptr);
  }

  EGLBoolean enter() const {
    return make_current_(display_, surface_.get(), surface_.get(), context_.get());
  }

  void begin_frame(Size size) const {
    wl_egl_window_resize(window_.get(), size.width, size.height, 0, 0);
    check_egl(enter(), "draw on the GPU");
  }

  void end_frame() const {
    check_egl(GL(eglSwapBuffers, display_, surface_.get()), "draw on the GPU");
  }

 private:
  EGLDisplay display_;
  /// Looked up in advance, because a lookup can throw and the destructor must not.
  decltype(&eglMakeCurrent) make_current_ = FIND_GL(eglMakeCurrent);
  Owned<wl_egl_window> window_;
  EglObject context_;
  EglObject surface_;
};

class EglOutput final : public Output {
 public:
  EglOutput(const Egl& egl, wl_surface& surface, Size size)
      : context_(egl, surface, size), device_(open_gles_device()), painter_(*device_) {}

  ~EglOutput() override { context_.enter(); }  // deleting the textures needs the context

  bool uses_gpu() const override { return true; }
  void expose() override { shown_hash_.reset(); }

  bool present(const DrawList& list) override {
    const std::uint64_t hash = list.hash();
    if (shown_hash_ == hash) return false;
    shown_hash_ = hash;
    context_.begin_frame(list.canvas());
    painter_.paint(list);
    context_.end_frame();
    return true;
  }

 private:
  EglContext context_;
  std::unique_ptr<GpuDevice> device_;
  GpuPainter painter_;
  std::optional<std::uint64_t> shown_hash_;
};

}  // namespace

Gpu::Gpu(wl_display& display) : display_(&display) {}
Gpu::~Gpu() = default;

std::unique_ptr<Output> Gpu::open_output(wl_surface& surface, Size size, PainterChoice choice) {
  const bool is_chosen = choice == PainterChoice::gpu;
  // Merely starting OpenGL costs time and memory, so it is not tried where there is no GPU.
  if (!is_chosen && (choice == PainterChoice::cpu || !desktop::may_have_gpu())) return nullptr;
  try {
    if (!egl_) egl_ = std::make_unique<Egl>(*display_);
    auto output = std::make_unique<EglOutput>(*egl_, surface, size);
    return is_chosen || !gles_is_emulated() ? std::move(output) : nullptr;
  } catch (const std::runtime_error&) {
    if (is_chosen) throw;
    return nullptr;
  }
}

}  // namespace lull::wayland
