// For LD_PRELOAD. It stands in for a share that hangs, a JPEG decoder with faults, a system
// without libheif, and the device of a GPU.
#include <dirent.h>
#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>  // jpeglib.h needs it
#include <cstdlib>
#include <string_view>

// clang-format off
#include <jpeglib.h>
// clang-format on

namespace {

#define REAL(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

[[noreturn]] void hang() {
  for (;;) pause();
}

bool has(std::string_view path, std::string_view word) { return path.find(word) != path.npos; }

}  // namespace

extern "C" {

DIR* opendir(const char* name) {
  if (has(name, "hangs when listed")) hang();
  return REAL(opendir)(name);
}

void* dlopen(const char* file, int mode) noexcept {
  const bool is_missing =
      file != nullptr && has(file, "libheif") && std::getenv("WITHOUT_LIBHEIF") != nullptr;
  using Open = void* (*)(const char*, int);
  return is_missing ? nullptr : reinterpret_cast<Open>(dlsym(RTLD_NEXT, "dlopen"))(file, mode);
}

/// A picture of 13 px crashes it, and one of 17 px hangs it. Each such try is noted in a file.
boolean jpeg_start_decompress(j_decompress_ptr jpeg) {
  if (jpeg->image_width == 13 || jpeg->image_width == 17) {
    std::FILE* const tries = std::fopen("tries", "a");
    std::fprintf(tries, "%u\n", jpeg->image_width);
    std::fclose(tries);
    jpeg->image_width == 13 ? std::abort() : hang();
  }
  return REAL(jpeg_start_decompress)(jpeg);
}

int stat(const char* __restrict file, struct stat* __restrict buf) noexcept {
  if (has(file, "hangs when read/")) hang();
  if (has(file, "/dev/dri/") && std::getenv("WITH_GPU") != nullptr) file = "/dev/null";
  using Stat = int (*)(const char*, struct stat*);
  return reinterpret_cast<Stat>(dlsym(RTLD_NEXT, "stat"))(file, buf);
}
}
