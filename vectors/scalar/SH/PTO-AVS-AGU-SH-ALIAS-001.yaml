id: PTO-AVS-AGU-SH-ALIAS-001
summary: SH takes its operands from any register or queue, even one that it writes
instruction: SH
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [-3, 25, 0x4e0a0668fe51e56d, 27], u: [28, 29, 30, 0x7e2], memory: {0x7dc: 89a7}}
    run: sh t#3, [u#4, t#1<<1]
    expect: {memory: {0x7dc: 6de5}}
  - name: full queues, U first
    given: {t: [0x938, 25, 26, 27], u: [28, 3, 0x3dcdc4d2c531ca9, 31], memory: {0x93e: 6f92}}
    run: sh u#3, [t#1, u#2<<1]
    expect: {memory: {0x93e: a91c}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x1c0, memory: {0x540: cdd0}}
    run: sh s0, [s0, s0<<1]
    expect: {memory: {0x540: c001}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xac4, a1: -2, memory: {0xac0: 6d78}}
    run: sh zero, [a0, a1<<1]
    expect: {memory: {0xac0: 0000}}
  - name: SrcL is zero
    given: {a0: 0xd5645fc31bb9ad48, a1: 0x4b2, memory: {0x964: a9f6}}
    run: sh a0, [zero, a1<<1]
    expect: {memory: {0x964: 48ad}}
  - name: SrcR is zero
    given: {a0: 0x6c140e26d71e3b14, a1: 0x968, memory: {0x968: 9f6a}}
    run: sh a0, [a1, zero<<1]
    expect: {memory: {0x968: 143b}}
