id: PTO-AVS-SCALAR-SD-XOR-FORMS-001
summary: SD.XOR takes its operands from any register or queue, with any hints
instruction: SD.XOR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0x6b0, 26, 27], u: [28, 29, 0x7fd524f88b81784d, 31], memory: {0x6b0: a5d00b6905ebc8d7}}
    run: sd.xor.rl [t#2], u#3
    expect: {memory: {0x6b0: e8a88ae2fdcf1da8}}
  - name: full queues, U first
    given: {t: [24, 25, 0x5c6f5250791df689, 27], u: [0xa10, 29, 30, 31], memory: {0xa10: e68b4b1f2195a70d}}
    run: sd.xor.rlf [u#1], t#3
    expect: {memory: {0xa10: 6f7d566671c7c851}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x4d8, memory: {0x4d8: aed0b153bb41df0f}}
    run: sd.xor [s0], s0
    expect: {memory: {0x4d8: 76d4}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6c0, memory: {0x6c0: 5d13e4d9d585f647}}
    run: sd.xor.rl [a0], zero
    expect: {}
