// The architectural state that CSEL and TSEL can see.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

struct DataType {
  const char* name;
  unsigned code;  // As BSTART and B.DATR encode it.
  unsigned bits;
  bool selectable = false;  // TSEL accepts it.
  uint64_t max = 0, min = 0;  // The patterns that Max and Min pad with.
};

inline constexpr DataType PREDICATE{"PRED", ~0u, 1};
inline constexpr DataType NUMERIC_TYPES[] = {
    {"FP64", 0, 64, true, 0x7fefffffffffffff, 0xffefffffffffffff},
    {"FP32", 1, 32, true, 0x7f7fffff, 0xff7fffff},
    {"TF32", 2, 32, true, 0x7f7fe000, 0xff7fe000},
    {"HF32", 3, 32, true, 0x7f7ff000, 0xff7ff000},
    {"FP16", 4, 16, true, 0x7bff, 0xfbff},
    {"BF16", 5, 16, true, 0x7f7f, 0xff7f},
    {"E4M3", 7, 8, true, 0x7e, 0xfe},
    {"E5M2", 8, 8, true, 0x7b, 0xfb},
    {"S64", 16, 64, true, 0x7fffffffffffffff, 0x8000000000000000},
    {"S32", 17, 32, true, 0x7fffffff, 0x80000000},
    {"S16", 18, 16, true, 0x7fff, 0x8000},
    {"S8", 19, 8, true, 0x7f, 0x80},
    {"U64", 24, 64, true, 0xffffffffffffffff, 0},
    {"U32", 25, 32, true, 0xffffffff, 0},
    {"U16", 26, 16, true, 0xffff, 0},
    {"U8", 27, 8, true, 0xff, 0},
    {"HiF8", 6, 8},
    {"E3M2", 9, 8},
    {"E2M3", 10, 8},
    {"E8M0", 13, 8},
    {"E2M1X2", 11, 4},
    {"E1M2X2", 12, 4},
    {"HiF4X2", 14, 4},
    {"S4X2", 20, 4},
    {"U4X2", 28, 4},
};

// Null for a code that names no type.
inline const DataType* type_with_code(unsigned code) {
  for (const DataType& type : NUMERIC_TYPES)
    if (type.code == code) return &type;
  return nullptr;
}

struct Shape {
  uint64_t rows, columns;
  uint64_t elements() const { return rows * columns; }
  bool operator==(const Shape& other) const { return rows == other.rows && columns == other.columns; }
};

using Bytes = std::vector<uint8_t>;

inline bool bit_at(const Bytes& bytes, uint64_t index) { return bytes[index / 8] >> index % 8 & 1; }

struct Tile {
  const DataType* type;
  std::string layout;
  uint64_t capacity;  // Bytes in each PE.
  unsigned pe_mask;
  Shape shape, valid;
  Bytes data;     // Row by row over the physical shape, little-endian.
  Bytes defined;  // One bit for each element.

  uint64_t footprint() const { return capacity * std::bitset<4>(pe_mask).count(); }
};

struct State {
  uint64_t tpc = 0, core_state = 0;
  std::array<uint64_t, 24> gpr{};
  std::deque<uint64_t> t, u;  // Newest first.
  std::array<std::optional<Tile>, 64> tiles;
  uint64_t tile_capacity = 262144;  // What the tiles of all four PEs may take.
  uint64_t shared_tile_bytes = 0;   // The part of that which Shared tiles hold.
};

// Thrown before an instruction has had any effect.
struct Fault {
  const char* code;
  std::optional<uint64_t> address = {};  // The instruction's own, unless given.
};

inline constexpr Fault ILLEGAL_INSTRUCTION{"IllegalInstruction"}, BUNDLE_CONTROL{"BundleControl"},
    TILE_LEGALITY{"TileLegality"}, TILE_ALLOCATION{"TileAllocation"};

inline void require(bool condition, const Fault& otherwise) {
  if (!condition) throw otherwise;
}
