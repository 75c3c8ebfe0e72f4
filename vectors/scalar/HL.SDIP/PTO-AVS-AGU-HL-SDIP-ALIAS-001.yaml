id: PTO-AVS-AGU-HL-SDIP-ALIAS-001
summary: HL.SDIP takes its operands from any register or queue, even one that it writes
instruction: HL.SDIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 0x598, 26, 0x400ee2cf620862ab], u: [28, 29, 30, 0xfd51cc2d48bcd60b], memory: {0x5d0: fd32be12700d2c10 1dbdc067b750d648}}
    run: hl.sdip t#4, u#4, [t#2, 7]
    expect: {memory: {0x5d0: ab620862cfe20e40 0bd6bc482dcc51fd}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x110e3a4591847650], u: [0x6c0, 29, 30, 0x8cfaec465c6cae6f], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x678: 3df882f06fdc5545 a327e6e0fe541657}}
    run: hl.sdip u#4, t#4, [u#1, -9]
    expect: {memory: {0x678: 6fae6c5c46ecfa8c 50768491453a0e11}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x618, memory: {0x5b0: f5e7e2bf5fee79f7 69abfaeb577f7d60}}
    run: hl.sdip x3, x3, [x3, -13]
    expect: {memory: {0x5b0: 1806000000000000 1806000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x87721cf8a2583d6a, a1: 0x6f0, memory: {0x6e8: ef3eb34133795bd1 5dc6735b9043e4c1}}
    run: hl.sdip zero, a0, [a1, -1]
    expect: {memory: {0x6e8: 0000000000000000 6a3d58a2f81c7287}}
  - name: SrcD1 is zero
    given: {a0: 0xde07d4665b49a29d, a1: 0x620, memory: {0x680: 5bbafe0dce4ecb29 a5a45767d12edd1d}}
    run: hl.sdip a0, zero, [a1, 12]
    expect: {memory: {0x680: 9da2495b66d407de 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0xa8ff43c03e0d2b35, a1: 0xa2b54325dd2ea985, memory: {0x840: b36fca49b9e90b33 21bb574b30ed87c4}}
    run: hl.sdip a0, a1, [zero, 0x108]
    expect: {memory: {0x840: 352b0d3ec043ffa8 85a92edd2543b5a2}}
