// Holds one channel of a progressive JPEG in a fraction of the usual memory.
//
// Each scan of such a file refines every block of 8×8 coefficients, so all must be kept until the
// last scan. Most coefficients are zero, and a picture that is decoded at a reduced size needs only
// those of low frequency. For the others, later scans need to know only whether they are zero.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace lull {

class PackedBlocks {
 public:
  using Block = std::array<std::int16_t, 64>;

  /// The size is in blocks. Each block is going to be decoded to `side` × `side` pixels.
  PackedBlocks(std::size_t width, std::size_t height, int side) : width_(width), rows_(height) {
    for (int i = 0; i < 64; ++i)
      kept_ |= static_cast<std::uint64_t>(i % 8 < side && i / 8 < side) << i;
  }

  /// Returns those rows, which are valid until the next call. If `writes`, changes to them are
  /// kept.
  Block** unpack(std::size_t first, std::size_t count, bool writes) {
    for (std::size_t i = 0; is_written_ && i < open_rows_.size(); ++i)
      pack_row({open_rows_[i], width_}, rows_[first_open_ + i]);
    first_open_ = first;
    is_written_ = writes;
    open_blocks_.assign(count * width_, {});
    open_rows_.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
      open_rows_[i] = &open_blocks_[i * width_];
      unpack_row(rows_.at(first + i), {open_rows_[i], width_});
    }
    return open_rows_.data();
  }

 private:
  struct Row {
    std::vector<std::uint64_t> nonzero;  ///< a bit for each coefficient of each block
    std::vector<std::int16_t> values;    ///< of those that are kept and not zero
  };

  static std::uint64_t nonzero_in(const Block& block) {
    std::array<std::uint8_t, 64> flags{};
    for (std::size_t i = 0; i < flags.size(); ++i) flags[i] = block[i] != 0 ? 1 : 0;
    // The product gathers the lowest bits of eight bytes in its highest byte.
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t bits = 0;
    const auto words = std::bit_cast<std::array<std::uint64_t, 8>>(flags);
    for (std::size_t i = 0; i < words.size(); ++i)
      bits |= words[i] * 0x0102040810204080 >> 56 << 8 * i;
    return bits;
  }

  void pack_row(std::span<const Block> blocks, Row& row) {
    row.nonzero.resize(width_);
    values_.clear();
    for (std::size_t x = 0; x < width_; ++x) {
      row.nonzero[x] = nonzero_in(blocks[x]);
      for (std::uint64_t bits = row.nonzero[x] & kept_; bits != 0; bits &= bits - 1)
        values_.push_back(blocks[x][std::countr_zero(bits)]);
    }
    row.values = values_;
  }

  void unpack_row(const Row& row, std::span<Block> blocks) const {
    const std::int16_t* value = row.values.data();
    for (std::size_t x = 0; x < row.nonzero.size(); ++x) {
      for (std::uint64_t bits = row.nonzero[x] & kept_; bits != 0; bits &= bits - 1)
        blocks[x][std::countr_zero(bits)] = *value++;
      for (std::uint64_t bits = row.nonzero[x] & ~kept_; is_written_ && bits != 0; bits &= bits - 1)
        blocks[x][std::countr_zero(bits)] = 1;
    }
  }

  std::size_t width_;
  std::uint64_t kept_ = 0;
  std::vector<Row> rows_;
  std::vector<Block> open_blocks_;
  std::vector<Block*> open_rows_;
  std::size_t first_open_ = 0;
  bool is_written_ = false;
  std::vector<std::int16_t> values_;
};

}  // namespace lull
