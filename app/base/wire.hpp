// Writes and reads the messages between Lull and a helper process. Both run the same executable, so
// plain values are sent as raw bytes. Cereal is slow to compile, so no header includes this one.
#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include "engine/draw/bitmap.hpp"

namespace lull::wire {

template <typename Value>
requires std::is_trivially_copyable_v<Value>
auto raw(Value& value) { return cereal::binary_data(&value, sizeof(value)); }

/// Both return false if the other end has gone.
bool write(std::ostream& stream, const auto& message) try {
  cereal::BinaryOutputArchive{stream}(message);
  return stream.flush().good();
} catch (const cereal::Exception&) {
  return false;
}

bool read(std::istream& stream, auto& message) try {
  cereal::BinaryInputArchive{stream}(message);
  return true;
} catch (const cereal::Exception&) {
  return false;
}

}  // namespace lull::wire

// Cereal calls each `serialize` both to write and to read.
namespace cereal {

void serialize(auto& archive, lull::Bitmap& bitmap) {
  lull::Size size = bitmap.size();
  archive(lull::wire::raw(size));
  if (size != bitmap.size()) bitmap = lull::Bitmap(size);
  archive(binary_data(bitmap.cells().data(), bitmap.cells().size_bytes()));
}

}  // namespace cereal
