id: PTO-AVS-AGU-HL-SDI-ALIAS-001
summary: HL.SDI takes its operands from any register or queue, even one that it writes
instruction: HL.SDI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [0x3cd5bda6ab0ab713, 25, 26, 27], u: [28, 29, 30, 0x640], memory: {0x678: 15c10622efac1521}}
    run: hl.sdi t#1, [u#4, 7]
    expect: {memory: {0x678: 13b70aaba6bdd53c}}
  - name: full queues, U first
    given: {t: [24, 25, 0x8f8, 27], u: [0x621cd84b0ab97662, 29, 30, 31], memory: {0x960: 5b828e91210a5a12}}
    run: hl.sdi u#1, [t#3, 13]
    expect: {memory: {0x960: 6276b90a4bd81c62}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0xa90, memory: {0xa88: 87119978e6de3de7}}
    run: hl.sdi s0, [s0, -1]
    expect: {memory: {0xa88: 900a000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x8c8, memory: {0x938: 05ee0c4ae0e036a4}}
    run: hl.sdi zero, [a0, 14]
    expect: {memory: {0x938: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0x128ebdd9ebac1e4c, memory: {0x4a8: 85d7e1df2979a3f0}}
    run: hl.sdi a0, [zero, 149]
    expect: {memory: {0x4a8: 4c1eacebd9bd8e12}}
