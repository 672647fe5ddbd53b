#include "app/backend/wayland/gles_device.hpp"

#include <GLES2/gl2.h>
#include <dlfcn.h>

#include <stdexcept>

#include "engine/core/formatted.hpp"

namespace lull::wayland {
namespace {

// A texture's first row is at the bottom of what is drawn into it, and a window's is at the top.
constexpr const char* vertex_shader = R"(
uniform vec2 canvas;
uniform bool to_window;
attribute vec2 position;
attribute vec4 corner_tint;
attribute vec2 corner_place;
varying vec4 tint;
varying vec2 place;
varying float swaps;
void main() {
  swaps = to_window ? 1.0 : 0.0;
  tint = corner_tint.bgra;
  place = corner_place;
  gl_Position = vec4((2.0 * position / canvas - 1.0) * vec2(1.0, to_window ? -1.0 : 1.0), 0.0, 1.0);
})";

// High precision is used because medium can't tell the texels of a large texture apart. OpenGL ES 2
// has no texture format with the channel order of `Pixel`, so blue and red are swapped for the
// window.
constexpr const char* fragment_shader = R"(
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D page;
varying vec4 tint;
varying vec2 place;
varying float swaps;
void main() {
  vec4 pixel = texture2D(page, place) * tint;
  gl_FragColor = swaps > 0.5 ? pixel.bgra : pixel;
})";

enum Attribute : GLuint { position, corner_tint, corner_place };

void check_gl(std::string_view task) {
  if (const GLenum error = GL(glGetError); error != GL_NO_ERROR)
    throw std::runtime_error(formatted("can't {}: OpenGL error {:#x}", task, error));
}

class GlesTexture : public Texture {
 public:
  explicit GlesTexture(Size size) {
    GL(glGenTextures, 1, &id_);
    GL(glBindTexture, GL_TEXTURE_2D, id_);
    GL(glTexParameteri, GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (const GLenum direction : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
      GL(glTexParameteri, GL_TEXTURE_2D, direction, GL_CLAMP_TO_EDGE);
    GL(glTexImage2D, GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, GL_RGBA,
       GL_UNSIGNED_BYTE, nullptr);
    check_gl("make a texture");
  }

  ~GlesTexture() override { delete_textures_(1, &id_); }
  GlesTexture(const GlesTexture&) = delete;
  GlesTexture& operator=(const GlesTexture&) = delete;

  GLuint id() const { return id_; }

  void upload(Point corner, const Bitmap& bitmap) override {
    GL(glBindTexture, GL_TEXTURE_2D, id_);
    GL(glTexSubImage2D, GL_TEXTURE_2D, 0, corner.x, corner.y, bitmap.width(), bitmap.height(),
       GL_RGBA, GL_UNSIGNED_BYTE, bitmap.cells().data());
  }

  void draw(std::span<const Vertex> vertices, std::span<const std::uint16_t> indices) override {
    constexpr GLsizei stride = sizeof(Vertex);
    const Vertex& first = vertices.front();
    GL(glBindTexture, GL_TEXTURE_2D, id_);
    GL(glVertexAttribPointer, position, 2, GL_FLOAT, GL_FALSE, stride, first.position.data());
    GL(glVertexAttribPointer, corner_tint, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, first.tint.data());
    GL(glVertexAttribPointer, corner_place, 2, GL_FLOAT, GL_FALSE, stride, first.place.data());
    GL(glDrawElements, GL_TRIANGLES, static_cast<GLsizei>(indices.size()), GL_UNSIGNED_SHORT,
       indices.data());
    check_gl("draw on the GPU");
  }

 private:
  /// Looked up in advance, because a lookup can throw and the destructor must not.
  decltype(&glDeleteTextures) delete_textures_ = FIND_GL(glDeleteTextures);
  GLuint id_ = 0;
};

class GlesTarget final : public GlesTexture {
 public:
  explicit GlesTarget(Size size) : GlesTexture(size) {
    GL(glGenFramebuffers, 1, &framebuffer_);
    GL(glBindFramebuffer, GL_FRAMEBUFFER, framebuffer_);
    GL(glFramebufferTexture2D, GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, id(), 0);
  }
  ~GlesTarget() override { delete_framebuffers_(1, &framebuffer_); }

  GLuint framebuffer() const { return framebuffer_; }

 private:
  decltype(&glDeleteFramebuffers) delete_framebuffers_ = FIND_GL(glDeleteFramebuffers);
  GLuint framebuffer_ = 0;
};

/// The shader program is never deleted, because it is freed with the context.
class GlesDevice final : public GpuDevice {
 public:
  GlesDevice() {
    const GLuint program = GL(glCreateProgram);
    for (const auto& [kind, source] : {std::pair{GL_VERTEX_SHADER, vertex_shader},
                                       std::pair{GL_FRAGMENT_SHADER, fragment_shader}}) {
      const GLuint shader = GL(glCreateShader, kind);
      GL(glShaderSource, shader, 1, &source, nullptr);
      GL(glCompileShader, shader);
      GL(glAttachShader, program, shader);
    }
    for (const auto& [attribute, name] :
         {std::pair{position, "position"}, std::pair{corner_tint, "corner_tint"},
          std::pair{corner_place, "corner_place"}}) {
      GL(glBindAttribLocation, program, attribute, name);
      GL(glEnableVertexAttribArray, attribute);
    }
    GL(glLinkProgram, program);
    GL(glUseProgram, program);  // this sets an error if compiling or linking failed
    canvas_ = GL(glGetUniformLocation, program, "canvas");
    to_window_ = GL(glGetUniformLocation, program, "to_window");
    GL(glDisable, GL_DITHER);
    GL(glEnable, GL_BLEND);
    GL(glBlendFunc, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    check_gl("start the GPU painter");
  }

  int longest_texture_side() const override {
    GLint longest = 0;
    GL(glGetIntegerv, GL_MAX_TEXTURE_SIZE, &longest);
    return longest;
  }

  std::unique_ptr<Texture> make_texture(Size size) override {
    return std::make_unique<GlesTexture>(size);
  }

  std::unique_ptr<Texture> make_target(Size size) override {
    return std::make_unique<GlesTarget>(size);
  }

  void draw_into(Texture* target, Size size) override {
    is_on_window_ = target == nullptr;
    GL(glBindFramebuffer, GL_FRAMEBUFFER,
       is_on_window_ ? 0 : static_cast<GlesTarget*>(target)->framebuffer());
    GL(glViewport, 0, 0, size.width, size.height);
    GL(glUniform2f, canvas_, static_cast<float>(size.width), static_cast<float>(size.height));
    GL(glUniform1i, to_window_, is_on_window_ ? 1 : 0);
  }

  void clear(Pixel background) override {
    const auto share = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    if (!is_on_window_) std::swap(background.r, background.b);
    GL(glClearColor, share(background.r), share(background.g), share(background.b), 1);
    GL(glClear, GL_COLOR_BUFFER_BIT);
    check_gl("draw on the GPU");
  }

 private:
  GLint canvas_ = 0;
  GLint to_window_ = 0;
  bool is_on_window_ = true;
};

}  // namespace

AnyGlFunction find_gl_function(const char* name) {
  // The library is never unloaded, because drivers do not survive that.
  static const auto find = [] {
    void* library = dlopen("libEGL.so.1", RTLD_NOW);
    void* function = library == nullptr ? nullptr : dlsym(library, "eglGetProcAddress");
    if (function == nullptr)
      throw std::runtime_error(formatted("can't start the GPU painter: {}", dlerror()));
    return reinterpret_cast<AnyGlFunction (*)(const char*)>(function);
  }();
  if (const AnyGlFunction function = find(name)) return function;
  throw std::runtime_error(formatted("can't start the GPU painter: {} is missing", name));
}

std::unique_ptr<GpuDevice> open_gles_device() { return std::make_unique<GlesDevice>(); }

bool gles_is_emulated() {
  return is_emulated_gpu(reinterpret_cast<const char*>(GL(glGetString, GL_RENDERER)));
}

}  // namespace lull::wayland
