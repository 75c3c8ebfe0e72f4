// What the commands between BSTART and BSTOP have said.
#pragma once

#include "state.hpp"

enum class Pad { Zero, Max, Min, Null };

struct DataAttributes {  // B.DATR
  Pad pad;
  bool names_fp64;       // DataType 0, the one type that does not count as a field being set.
  bool converts_cube;    // Layout is one of the conversions that only loads and stores have.
  bool sets_other_field;
};

struct Destination {
  unsigned hand;
  uint64_t capacity;
};

struct TileBinding {  // B.IOT
  std::vector<unsigned> sources;
  std::optional<Destination> destination;
  bool last;
};

struct Bundle {
  const DataType* type = nullptr;
  std::optional<DataAttributes> attributes;
  std::array<std::optional<uint16_t>, 3> dimensions;
  std::vector<TileBinding> bindings;
  unsigned pe_mask = 0;                 // Of every B.IOT in `bindings`.
  std::vector<unsigned> shared_tiles;   // B.IOS
  unsigned shared_mask = 0;
  bool has_scalar_binding = false;      // B.IOR
  bool binds_a_gpr = false;
  bool saw_zero_mask = false;
  bool in_body = false;  // A scalar instruction has ended the header.
};

// Runs the TSEL that a bundle describes, or throws a Fault and leaves the state alone.
void execute_tsel(const Bundle& bundle, State& state);
