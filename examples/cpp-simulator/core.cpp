#include "core.hpp"

#include <algorithm>
#include <initializer_list>

namespace {

constexpr unsigned GPRS = 24, QUEUE_DEPTH = 4, TSEL_SELECTOR = 26, INHERIT_TYPE = 31;
constexpr uint64_t RING_BITS = 0xf;
constexpr unsigned PE_MASKS[] = {0b0000, 0b1000, 0b0100, 0b0010, 0b0001, 0b1100, 0b1110, 0b1111};

bool is_one_of(unsigned code, std::initializer_list<unsigned> codes) {
  return std::count(codes.begin(), codes.end(), code);
}

}  // namespace

std::optional<Fault> Core::step(Word word) {
  try {
    execute(word);
    state.tpc += word.bytes;
    return {};
  } catch (const Fault& fault) {
    // No trap vector is set, so the trap goes to the fault's own address. Ring 1 takes the traps of all but ring 0.
    state.tpc = fault.address.value_or(state.tpc);
    if (state.core_state & RING_BITS) state.core_state = (state.core_state & ~RING_BITS) | 1;
    return Fault{fault.code, state.tpc};
  }
}

void Core::execute(Word word) {
  if (word.is(4, 0x0000707f, 0x00000077)) return csel(word);
  if (word.is(4, 0x000fffff, 0x00019181)) return start(word);
  if (word.is(4, 0x000c707f, 0x00001023)) return set_attributes(word);
  if (word.is(4, 0x0000707f, 0x00004013)) return bind_tiles(word, 2);
  if (word.is(4, 0xfc00707f, 0x00005013)) return bind_tiles(word, 1);
  if (word.is(4, 0xfff0707f, 0x00006013)) return bind_tiles(word, 0);
  if (word.is(4, 0xf00871ff, 0x00001013)) return bind_shared_tile(word);
  if (word.is(4, 0x0600707f, 0x00000013)) return bind_scalars(word);
  if (word.is(4, 0x0000407f, 0x00000043) && word.field(13, 12) < 3 && word.field(19, 15) < GPRS)  // B.DIM
    return set_dimension(word.field(13, 12), read(word.field(19, 15)) + (word.field(11, 7) << 12 | word.field(31, 20)));
  if (word.is(2, 0x003f, 0x003c) && word.field(15, 14) < 3)  // C.B.DIMI
    return set_dimension(word.field(15, 14), word.field(13, 6));
  if (word.is(2, ~0ull, 0) || word.is(4, ~0ull, 1) || word.is(8, ~0ull, 0x10000000f)) return commit();  // BSTOP
  throw ILLEGAL_INSTRUCTION;
}

// Scalar instructions

uint64_t Core::read(unsigned code) const {
  if (code < GPRS) return state.gpr[code];
  const auto& queue = code < GPRS + QUEUE_DEPTH ? state.t : state.u;
  const unsigned age = code % QUEUE_DEPTH;
  require(age < queue.size(), ILLEGAL_INSTRUCTION);
  return queue[age];
}

void Core::write(unsigned code, uint64_t value) {
  if (code > 0 && code < GPRS) state.gpr[code] = value;
  if (code >= 30) {
    auto& queue = code == 31 ? state.t : state.u;
    queue.push_front(value);
    if (queue.size() > QUEUE_DEPTH) queue.pop_back();
  }
}

void Core::csel(Word word) {
  const uint64_t predicate = read(word.field(31, 27));
  const uint64_t if_true = read(word.field(19, 15));
  const uint64_t right = read(word.field(24, 20));
  const uint64_t if_false = word.field(26, 25) == 0b11 ? -right : right;
  write(word.field(11, 7), predicate != 0 ? if_true : if_false);
  if (bundle) bundle->in_body = true;
}

// Bundle commands. A reserved code in a field outranks a command's being out of place.

void Core::start(Word word) {
  const DataType* type = type_with_code(word.field(31, 27));
  require(type && word.field(26, 20) == TSEL_SELECTOR, ILLEGAL_INSTRUCTION);
  require(state.tpc % 2 == 0, {"InstructionPC", state.tpc + word.bytes});
  if (bundle) commit();
  bundle = Bundle{};
  bundle->type = type;
}

void Core::commit() {
  require(bundle.has_value(), BUNDLE_CONTROL);
  execute_tsel(*bundle, state);
  bundle.reset();
}

Bundle& Core::header() {
  require(bundle && !bundle->in_body, BUNDLE_CONTROL);
  return *bundle;
}

// A binding for no PE is legal anywhere, and binds nothing.
bool Core::is_for_no_pe(unsigned pe_mask) {
  if (pe_mask == 0 && bundle && !bundle->in_body) bundle->saw_zero_mask = true;
  return pe_mask == 0;
}

void Core::set_attributes(Word word) {
  const unsigned comparison = word.field(31, 29), type = word.field(24, 20), layout = word.field(11, 7);
  const bool converts_cube = layout >= 21 && layout <= 26;
  require(comparison <= 5 && (type == INHERIT_TYPE || type_with_code(type)), ILLEGAL_INSTRUCTION);
  require(converts_cube || is_one_of(layout, {0, 1, 3, 4, 6, 8, 9, 17, 18, 20, 27, 28, 30}), ILLEGAL_INSTRUCTION);
  require(!header().attributes, BUNDLE_CONTROL);
  const bool sets_other_field =
      comparison || word.field(26, 25) || word.field(17, 15) || layout || !is_one_of(type, {0, INHERIT_TYPE});
  header().attributes = {Pad(word.field(28, 27)), type == 0, converts_cube, sets_other_field};
}

void Core::set_dimension(unsigned index, uint16_t value) {
  require(!header().dimensions[index], BUNDLE_CONTROL);
  header().dimensions[index] = value;
}

void Core::bind_tiles(Word word, unsigned source_count) {
  const unsigned size_code = word.field(18, 15), pe_mask = PE_MASKS[word.field(11, 9)];
  require(size_code <= 10 && (size_code || source_count), ILLEGAL_INSTRUCTION);
  if (is_for_no_pe(pe_mask)) return;

  Bundle& open = header();
  require(open.bindings.empty() || !open.bindings.back().last, BUNDLE_CONTROL);
  require(is_one_of(open.pe_mask, {0, pe_mask}) && open.bindings.size() < 16, TILE_LEGALITY);
  TileBinding binding{{word.field(25, 20), word.field(31, 26)}, {}, word.field(19, 19) == 1};
  binding.sources.resize(source_count);
  if (size_code) binding.destination = {word.field(8, 7), 64ull << size_code};
  open.bindings.push_back(binding);
  open.pe_mask = pe_mask;
}

void Core::bind_shared_tile(Word word) {
  const unsigned number = word.field(27, 20), pe_mask = PE_MASKS[word.field(11, 9)];
  require(word.field(18, 15) <= 12, ILLEGAL_INSTRUCTION);
  if (is_for_no_pe(pe_mask)) return;

  Bundle& open = header();
  auto& bound = open.shared_tiles;
  require(is_one_of(open.pe_mask, {0, pe_mask}) && is_one_of(open.shared_mask, {0, pe_mask}), TILE_LEGALITY);
  require(bound.size() < 4 && !std::count(bound.begin(), bound.end(), number), BUNDLE_CONTROL);
  bound.push_back(number);
  open.shared_mask = pe_mask;
}

void Core::bind_scalars(Word word) {
  const unsigned highest = std::max({word.field(11, 7), word.field(19, 15), word.field(24, 20), word.field(31, 27)});
  require(highest < GPRS, ILLEGAL_INSTRUCTION);
  require(!header().has_scalar_binding, BUNDLE_CONTROL);
  header().has_scalar_binding = true;
  header().binds_a_gpr = highest != 0;
}
