// A core that has CSEL, TSEL and the bundle commands. Every other word is illegal to it.
#pragma once

#include "bundle.hpp"

struct Word {
  uint64_t bits;
  unsigned bytes;

  unsigned field(unsigned high, unsigned low) const { return bits >> low & ((1ull << (high - low + 1)) - 1); }
  bool is(unsigned size, uint64_t mask, uint64_t match) const { return bytes == size && (bits & mask) == match; }
};

class Core {
 public:
  explicit Core(State& state) : state(state) {}

  // Executes one word. If it faults, takes the trap and returns the fault with its address.
  std::optional<Fault> step(Word word);

 private:
  void execute(Word word);
  uint64_t read(unsigned code) const;
  void write(unsigned code, uint64_t value);
  void csel(Word word);

  void start(Word word);
  void commit();
  Bundle& header();
  bool is_for_no_pe(unsigned pe_mask);
  void set_attributes(Word word);
  void set_dimension(unsigned index, uint16_t value);
  void bind_tiles(Word word, unsigned source_count);
  void bind_shared_tile(Word word);
  void bind_scalars(Word word);

  State& state;
  std::optional<Bundle> bundle;
};
