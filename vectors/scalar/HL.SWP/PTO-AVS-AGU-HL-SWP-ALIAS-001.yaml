id: PTO-AVS-AGU-HL-SWP-ALIAS-001
summary: HL.SWP takes its operands from any register or queue, even one that it writes
instruction: HL.SWP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0x744, 0x38181a63ae645d19], u: [0x78402bcc5b807510, 14, 30, 31], memory: {0x77c: f1a6fc3a11b666a9}}
    run: hl.swp t#4, u#1, [t#3, u#2<<2]
    expect: {memory: {0x77c: 195d64ae1075805b}}
  - name: full queues, U first
    given: {t: [24, 25, 0xcfa1d23587220d53, 2], u: [0x44c, 0x35bca553d3744937, 30, 31], memory: {0x454: d3c897d6c908be95}}
    run: hl.swp u#2, t#3, [u#1, t#4<<2]
    expect: {memory: {0x454: 374974d3530d2287}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x1d8, memory: {0x938: bb1dca7d79096d4b}}
    run: hl.swp s0, s0, [s0, s0<<2]
    expect: {memory: {0x938: d8010000d8010000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xc1bf6fb118030852, a1: 0x440, a2: 1, memory: {0x444: 614e21f3771d1143}}
    run: hl.swp zero, a0, [a1, a2<<2]
    expect: {memory: {0x444: 0000000052080318}}
  - name: SrcD1 is zero
    given: {a0: 0xac833d3ba119465e, a1: 0xa44, a2: -11, memory: {0xa18: abd9172dbfc368b3}}
    run: hl.swp a0, zero, [a1, a2<<2]
    expect: {memory: {0xa18: 5e4619a100000000}}
  - name: SrcL is zero
    given: {a0: 0x2303e45bc0c0f5c4, a1: 0xfbe592fc3690d822, a2: 0x23e, memory: {0x8f8: 75b077ac25e77ef9}}
    run: hl.swp a0, a1, [zero, a2<<2]
    expect: {memory: {0x8f8: c4f5c0c022d89036}}
  - name: SrcR is zero
    given: {a0: 0x4cda4fb916e7ecf2, a1: 0x7c230ea29f97981b, a2: 0x738, memory: {0x738: 1139f725f548d986}}
    run: hl.swp a0, a1, [a2, zero<<2]
    expect: {memory: {0x738: f2ece7161b98979f}}
