// TSEL. The contract lets a device choose among fault codes; these checks stand in the order that gives the ASL's.
#include <algorithm>
#include <bitset>

#include "bundle.hpp"

namespace {

constexpr uint64_t CELL_BYTES = 128, MAX_TILE_BYTES = 65536, MAX_ROWS = 65535;
constexpr unsigned HAND_SIZE = 16;

// The rows that fill a capacity exactly, or 0 if no numeric tile has that capacity and those columns.
uint64_t rows_in(uint64_t capacity, uint64_t columns, const DataType& type) {
  if (std::bitset<64>(columns).count() != 1 || capacity * 8 % (columns * type.bits)) return 0;
  const uint64_t rows = capacity * 8 / (columns * type.bits);
  return rows <= MAX_ROWS ? rows : 0;
}

void check_header(const Bundle& bundle) {
  const auto& attributes = bundle.attributes;
  require(!(attributes && attributes->converts_cube), ILLEGAL_INSTRUCTION);
  require(bundle.shared_tiles.empty(), TILE_LEGALITY);

  size_t sources = 0, destinations = 0;
  for (const TileBinding& binding : bundle.bindings) {
    sources += binding.sources.size();
    destinations += binding.destination.has_value();
  }
  require(sources == 3 && destinations == 1 && bundle.bindings.back().last && !bundle.binds_a_gpr, BUNDLE_CONTROL);

  require(bundle.bindings.size() == 2 && !bundle.has_scalar_binding, TILE_LEGALITY);
  require(bundle.bindings[0].sources.size() == 2 && bundle.bindings[1].destination, TILE_LEGALITY);
  require(bundle.type->selectable && !(attributes && attributes->sets_other_field), TILE_LEGALITY);
  require(bundle.dimensions[0].has_value(), TILE_LEGALITY);
  for (const auto& dimension : bundle.dimensions) require(dimension != 0, TILE_LEGALITY);
}

const Tile& source(const State& state, unsigned number, const DataType& type, Shape valid, uint64_t columns) {
  require(state.tiles[number].has_value(), TILE_LEGALITY);
  const Tile& tile = *state.tiles[number];
  require(tile.type == &type && tile.layout == "RowMajor", TILE_LEGALITY);
  require(tile.valid == valid && tile.shape.columns == columns, TILE_LEGALITY);
  require(tile.capacity % CELL_BYTES == 0 && tile.capacity <= std::min(MAX_TILE_BYTES, state.tile_capacity),
          TILE_LEGALITY);
  require(&type == &PREDICATE ? tile.shape.elements() <= tile.capacity * 8
                              : tile.shape.rows == rows_in(tile.capacity, columns, type),
          TILE_LEGALITY);
  for (uint64_t row = 0; row < valid.rows; row++)
    for (uint64_t column = 0; column < valid.columns; column++)
      require(bit_at(tile.defined, row * columns + column), TILE_LEGALITY);
  return tile;
}

unsigned free_register(const State& state, unsigned hand, uint64_t footprint) {
  uint64_t needed = state.shared_tile_bytes + footprint;
  for (const auto& tile : state.tiles)
    if (tile) needed += tile->footprint();
  require(needed <= state.tile_capacity, TILE_ALLOCATION);

  for (unsigned number = hand * HAND_SIZE; number < (hand + 1) * HAND_SIZE; number++)
    if (!state.tiles[number]) return number;
  throw TILE_ALLOCATION;
}

// Elements are moved as bytes, so no value is ever interpreted.
void fill(Tile& result, const Tile& predicate, const Tile& if_true, const Tile& if_false, Pad pad) {
  const unsigned width = result.type->bits / 8;
  const uint64_t padding = pad == Pad::Max ? result.type->max : pad == Pad::Min ? result.type->min : 0;
  result.data.resize(result.shape.elements() * width);
  result.defined.resize((result.shape.elements() + 7) / 8);

  for (uint64_t i = 0; i < result.shape.elements(); i++) {
    const bool valid = i / result.shape.columns < result.valid.rows && i % result.shape.columns < result.valid.columns;
    const Tile& chosen = bit_at(predicate.data, i) ? if_true : if_false;
    for (unsigned byte = 0; byte < width; byte++)
      result.data[i * width + byte] = valid ? chosen.data[i * width + byte] : padding >> 8 * byte;
    result.defined[i / 8] |= (valid || pad != Pad::Null) << i % 8;
  }
}

}  // namespace

void execute_tsel(const Bundle& bundle, State& state) {
  if (bundle.saw_zero_mask && bundle.bindings.empty() && bundle.shared_tiles.empty()) return;
  check_header(bundle);

  const Shape valid{bundle.dimensions[1].value_or(1), *bundle.dimensions[0]};
  const uint64_t columns = bundle.dimensions[2].value_or(valid.columns);
  const TileBinding &first = bundle.bindings[0], &second = bundle.bindings[1];
  const Tile& predicate = source(state, first.sources[0], PREDICATE, valid, columns);
  const Tile& if_true = source(state, first.sources[1], *bundle.type, valid, columns);
  const Tile& if_false = source(state, second.sources[0], *bundle.type, valid, columns);
  require(predicate.shape == if_true.shape && if_false.shape == if_true.shape, TILE_LEGALITY);

  const Destination destination = *second.destination;
  const DataType* type = bundle.attributes && bundle.attributes->names_fp64 ? type_with_code(0) : bundle.type;
  const Shape shape{rows_in(destination.capacity, columns, *type), columns};
  require(valid.rows <= shape.rows, TILE_ALLOCATION);
  Tile result{type, "RowMajor", destination.capacity, bundle.pe_mask, shape, valid, {}, {}};
  const unsigned number = free_register(state, destination.hand, result.footprint());
  require(type == bundle.type && shape == if_true.shape, TILE_LEGALITY);

  fill(result, predicate, if_true, if_false, bundle.attributes ? bundle.attributes->pad : Pad::Null);
  state.tiles[number] = std::move(result);
}
