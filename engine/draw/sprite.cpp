#include "engine/draw/sprite.hpp"

#include <array>
#include <cstring>

#include "engine/core/cancellation.hpp"
#include "engine/core/hash.hpp"

namespace lull {

Sprite::Sprite(const Bitmap& bitmap)
    : size_(bitmap.size()),
      id_(hash_of(size_.width, size_.height)),
      shared_(std::make_shared<Shared>()) {
  stop_if_cancelled();  // slow drawing jobs all make sprites, so each can be cancelled here
  shared_->bordered = cropped(bitmap, {-1, -1, bitmap.width() + 2, bitmap.height() + 2});
  first_pixel_ = &shared_->bordered.at(1, 1);
  // Hash in four independent chains, so that the processor can work on them in parallel.
  std::array<std::uint64_t, 4> chains{1, 2, 3, 4};
  const std::span<const std::byte> bytes = std::as_bytes(bitmap.cells());
  for (std::size_t at = 0; at < bytes.size(); at += sizeof(chains)) {
    decltype(chains) words{};
    std::memcpy(words.data(), &bytes[at], std::min(sizeof(words), bytes.size() - at));
    for (std::size_t i = 0; i < chains.size(); ++i) chains[i] = hash_of(chains[i], words[i]);
  }
  for (const std::uint64_t chain : chains) id_ = hash_of(id_, chain);
}

}  // namespace lull
