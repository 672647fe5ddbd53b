#include "app/backend/wayland/gles_device.hpp"

#include <GLES2/gl2.h>

#include <stdexcept>

#include "engine/core/formatted.hpp"

namespace lull::wayland {
namespace {

constexpr const char* vertex_shader = R"(
uniform vec2 canvas;
attribute vec2 position;
attribute vec4 corner_tint;
attribute vec2 corner_place;
varying vec4 tint;
varying vec2 place;
void main() {
  tint = corner_tint;
  place = corner_place;
  gl_Position = vec4((2.0 * position / canvas - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
})";

// Medium precision can't tell the texels of a large page apart. OpenGL ES 2 has no texture format
// with the channel order of `Pixel`, so blue and red are swapped here.
constexpr const char* fragment_shader = R"(
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D page;
varying vec4 tint;
varying vec2 place;
void main() { gl_FragColor = texture2D(page, place).bgra * tint; })";

enum Attribute : GLuint { position, corner_tint, corner_place };

struct Gl {
  FunctionFinder find;
  PFNGLATTACHSHADERPROC attach_shader = find("glAttachShader");
  PFNGLBINDATTRIBLOCATIONPROC bind_attrib_location = find("glBindAttribLocation");
  PFNGLBINDTEXTUREPROC bind_texture = find("glBindTexture");
  PFNGLBLENDFUNCPROC blend_func = find("glBlendFunc");
  PFNGLCLEARPROC clear = find("glClear");
  PFNGLCLEARCOLORPROC clear_color = find("glClearColor");
  PFNGLCOMPILESHADERPROC compile_shader = find("glCompileShader");
  PFNGLCREATEPROGRAMPROC create_program = find("glCreateProgram");
  PFNGLCREATESHADERPROC create_shader = find("glCreateShader");
  PFNGLDELETETEXTURESPROC delete_textures = find("glDeleteTextures");
  PFNGLDISABLEPROC disable = find("glDisable");
  PFNGLDRAWELEMENTSPROC draw_elements = find("glDrawElements");
  PFNGLENABLEPROC enable = find("glEnable");
  PFNGLENABLEVERTEXATTRIBARRAYPROC enable_vertex_attrib_array = find("glEnableVertexAttribArray");
  PFNGLGENTEXTURESPROC gen_textures = find("glGenTextures");
  PFNGLGETERRORPROC get_error = find("glGetError");
  PFNGLGETUNIFORMLOCATIONPROC get_uniform_location = find("glGetUniformLocation");
  PFNGLLINKPROGRAMPROC link_program = find("glLinkProgram");
  PFNGLSHADERSOURCEPROC shader_source = find("glShaderSource");
  PFNGLTEXIMAGE2DPROC tex_image_2d = find("glTexImage2D");
  PFNGLTEXPARAMETERIPROC tex_parameter = find("glTexParameteri");
  PFNGLTEXSUBIMAGE2DPROC tex_sub_image_2d = find("glTexSubImage2D");
  PFNGLUNIFORM2FPROC uniform_2f = find("glUniform2f");
  PFNGLUSEPROGRAMPROC use_program = find("glUseProgram");
  PFNGLVERTEXATTRIBPOINTERPROC vertex_attrib_pointer = find("glVertexAttribPointer");
  PFNGLVIEWPORTPROC viewport = find("glViewport");

  void check(std::string_view task) const {
    if (const GLenum error = get_error(); error != GL_NO_ERROR)
      throw std::runtime_error(formatted("can't {}: OpenGL error {:#x}", task, error));
  }
};

class GlesTexture final : public Texture {
 public:
  GlesTexture(const Gl& gl, Size size) : gl_(&gl) {
    gl.gen_textures(1, &id_);
    gl.bind_texture(GL_TEXTURE_2D, id_);
    gl.tex_parameter(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (const GLenum direction : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
      gl.tex_parameter(GL_TEXTURE_2D, direction, GL_CLAMP_TO_EDGE);
    gl.tex_image_2d(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, GL_RGBA,
                    GL_UNSIGNED_BYTE, nullptr);
    gl.check("make a texture");
  }

  ~GlesTexture() override { gl_->delete_textures(1, &id_); }
  GlesTexture(const GlesTexture&) = delete;
  GlesTexture& operator=(const GlesTexture&) = delete;

  void upload(Point corner, const Bitmap& bitmap) override {
    gl_->bind_texture(GL_TEXTURE_2D, id_);
    gl_->tex_sub_image_2d(GL_TEXTURE_2D, 0, corner.x, corner.y, bitmap.width(), bitmap.height(),
                          GL_RGBA, GL_UNSIGNED_BYTE, bitmap.cells().data());
  }

  void draw(std::span<const Vertex> vertices, std::span<const std::uint16_t> indices) override {
    constexpr GLsizei stride = sizeof(Vertex);
    const Vertex& first = vertices.front();
    gl_->bind_texture(GL_TEXTURE_2D, id_);
    gl_->vertex_attrib_pointer(position, 2, GL_FLOAT, GL_FALSE, stride, first.position.data());
    gl_->vertex_attrib_pointer(corner_tint, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                               first.tint.data());
    gl_->vertex_attrib_pointer(corner_place, 2, GL_FLOAT, GL_FALSE, stride, first.place.data());
    gl_->draw_elements(GL_TRIANGLES, static_cast<GLsizei>(indices.size()), GL_UNSIGNED_SHORT,
                       indices.data());
  }

 private:
  const Gl* gl_;
  GLuint id_ = 0;
};

/// The shader program is never deleted, because it is freed with the context.
class GlesDevice final : public GpuDevice {
 public:
  explicit GlesDevice(FunctionFinder find) : gl_{find} {
    const GLuint program = gl_.create_program();
    for (const auto& [kind, source] : {std::pair{GL_VERTEX_SHADER, vertex_shader},
                                       std::pair{GL_FRAGMENT_SHADER, fragment_shader}}) {
      const GLuint shader = gl_.create_shader(kind);
      gl_.shader_source(shader, 1, &source, nullptr);
      gl_.compile_shader(shader);
      gl_.attach_shader(program, shader);
    }
    for (const auto& [attribute, name] :
         {std::pair{position, "position"}, std::pair{corner_tint, "corner_tint"},
          std::pair{corner_place, "corner_place"}}) {
      gl_.bind_attrib_location(program, attribute, name);
      gl_.enable_vertex_attrib_array(attribute);
    }
    gl_.link_program(program);
    gl_.use_program(program);  // this sets an error if compiling or linking failed
    canvas_ = gl_.get_uniform_location(program, "canvas");
    gl_.disable(GL_DITHER);
    gl_.enable(GL_BLEND);
    gl_.blend_func(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl_.check("start the GPU painter");
  }

  std::unique_ptr<Texture> make_texture(Size size) override {
    return std::make_unique<GlesTexture>(gl_, size);
  }

  void clear(Size canvas, Pixel background) override {
    const auto share = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    gl_.viewport(0, 0, canvas.width, canvas.height);
    gl_.uniform_2f(canvas_, static_cast<float>(canvas.width), static_cast<float>(canvas.height));
    gl_.clear_color(share(background.r), share(background.g), share(background.b), 1);
    gl_.clear(GL_COLOR_BUFFER_BIT);
    gl_.check("draw on the GPU");
  }

 private:
  Gl gl_;
  GLint canvas_ = 0;
};

}  // namespace

FunctionFinder::Found FunctionFinder::operator()(const char* name) const {
  const Any function = find(name);
  if (function == nullptr)
    throw std::runtime_error(formatted("can't start the GPU painter: {} is missing", name));
  return {function};
}

std::unique_ptr<GpuDevice> open_gles_device(FunctionFinder find) {
  return std::make_unique<GlesDevice>(find);
}

bool gles_is_emulated(FunctionFinder find) {
  const PFNGLGETSTRINGPROC get_string = find("glGetString");
  return is_emulated_gpu(reinterpret_cast<const char*>(get_string(GL_RENDERER)));
}

}  // namespace lull::wayland
