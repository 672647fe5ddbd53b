// 64-bit hashing that is the same on every system. Seeds and change detection rely on it.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace lull {

/// SplitMix64's finaliser: every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

inline constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15;

/// Combines integers into one hash, which depends on their order.
template <typename... Integers>
constexpr std::uint64_t hash_of(std::uint64_t first, Integers... rest) {
  ((first = scramble(first * golden_gamma + static_cast<std::uint64_t>(rest) + 1)), ...);
  return first;
}

constexpr std::uint64_t hash_text(std::string_view text, std::uint64_t hash = 0) {
  for (const char byte : text) hash = hash_of(hash, static_cast<unsigned char>(byte));
  return hash;
}

constexpr std::uint64_t bits_of(double value) { return std::bit_cast<std::uint64_t>(value); }

/// Maps a hash evenly to [0, 1).
constexpr double to_unit(std::uint64_t hash) {
  return static_cast<double>(static_cast<std::int64_t>(hash >> 11)) * 0x1p-53;
}

/// Maps a hash evenly to 0 … count − 1.
constexpr int to_index(std::uint64_t hash, int count) {
  return static_cast<int>(((hash >> 32) * static_cast<std::uint64_t>(count)) >> 32);
}

}  // namespace lull
