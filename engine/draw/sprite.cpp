#include "engine/draw/sprite.hpp"

#include <array>
#include <cstring>
#include <utility>

#include "engine/core/cancellation.hpp"
#include "engine/core/hash.hpp"

namespace lull {
namespace {

bool is_large(Size size) {
  return std::max(size.width, size.height) > 1000 || size.width * size.height > 512 * 512;
}

std::uint64_t new_id() {
  static std::atomic<std::uint64_t> count = 0;
  return scramble(++count);
}

std::uint64_t hash_pixels(const Bitmap& bitmap) {
  // Hash in four independent chains, so that the processor can work on them in parallel.
  std::array<std::uint64_t, 4> chains{1, 2, 3, 4};
  const std::span<const std::byte> bytes = std::as_bytes(bitmap.cells());
  for (std::size_t at = 0; at < bytes.size(); at += sizeof(chains)) {
    decltype(chains) words{};
    std::memcpy(words.data(), &bytes[at], std::min(sizeof(words), bytes.size() - at));
    for (std::size_t i = 0; i < chains.size(); ++i) chains[i] = hash_of(chains[i], words[i]);
  }
  return hash_of(bitmap.width(), bitmap.height(), chains[0], chains[1], chains[2], chains[3]);
}

}  // namespace

Sprite::Sprite(const Bitmap& bitmap) : Sprite(bitmap, is_large(bitmap.size())) {}

Sprite::Sprite(const Bitmap& bitmap, bool stands_alone)
    : size_(bitmap.size()),
      is_opaque_(lull::is_opaque(bitmap)),
      stands_alone_(stands_alone),
      id_(stands_alone ? new_id() : hash_pixels(bitmap)),
      shared_(std::make_shared<Shared>()) {
  stop_if_cancelled();  // slow drawing jobs all make sprites, so each can be cancelled here
  shared_->bordered = cropped(bitmap, {-1, -1, bitmap.width() + 2, bitmap.height() + 2});
  first_pixel_ = &shared_->bordered.at(1, 1);
}

Sprite Sprite::large_and_opaque(Size size, Bitmap bordered) {
  Sprite sprite;
  sprite.size_ = size;
  sprite.is_opaque_ = sprite.stands_alone_ = true;
  sprite.id_ = new_id();
  sprite.shared_ = std::make_shared<Shared>();
  sprite.shared_->bordered = std::move(bordered);
  return sprite;
}

Sprite Sprite::from_bordered(Bitmap bordered) {
  const Size size{bordered.width() - 2, bordered.height() - 2};
  Sprite sprite = large_and_opaque(size, std::move(bordered));
  sprite.first_pixel_ = &sprite.shared_->bordered.at(1, 1);
  return sprite;
}

Sprite Sprite::from_source(Size size, std::shared_ptr<const PixelSource> source, Bitmap spare) {
  Sprite sprite = large_and_opaque(size, std::move(spare));
  sprite.shared_->source = std::move(source);
  return sprite;
}

const Bitmap& Sprite::bordered() const {
  Shared& shared = *shared_;
  if (!shared.source) return shared.bordered;
  std::call_once(shared.source_is_read, [&] {
    const Size size{size_.width + 2, size_.height + 2};
    if (shared.bordered.size() != size) shared.bordered = Bitmap(size);
    shared.source->read(rect_at({}, size_), &shared.bordered.at(1, 1), stride());
  });
  return shared.bordered;
}

void Sprite::read_row(int y, std::span<Pixel> row) const {
  if (source() != nullptr) return source()->read({0, y, size_.width, 1}, row.data(), 0);
  std::copy_n(pixel_at({0, y}), size_.width, row.begin());
}

Bitmap Sprite::release() {
  const std::shared_ptr<Shared> shared = std::exchange(*this, {}).shared_;
  return shared.use_count() == 1 ? std::move(shared->bordered) : Bitmap();
}

Sprite Sprite::with_pixels(Bitmap bordered) const {
  Sprite sprite = from_bordered(std::move(bordered));
  sprite.is_opaque_ = is_opaque_;
  sprite.stands_alone_ = stands_alone_;
  return sprite;
}

}  // namespace lull
