id: PTO-AVS-AGU-HL-SHIP-ALIAS-001
summary: HL.SHIP takes its operands from any register or queue, even one that it writes
instruction: HL.SHIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 0x9aa, 26, 0xf6b7a652be8b1109], u: [28, 29, 30, 0xdd76a656f14be138], memory: {0x9b6: 8b52edba}}
    run: hl.ship t#4, u#4, [t#2, 6]
    expect: {memory: {0x9b6: 091138e1}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x5b31a17a201e033e], u: [28, 29, 0x58e, 0x5d701392c4b44c3a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x572: 03f5f96e}}
    run: hl.ship u#4, t#4, [u#3, -14]
    expect: {memory: {0x572: 3a4c3e03}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x6ac, memory: {0x6ba: 494eb7c0}}
    run: hl.ship x3, x3, [x3, 7]
    expect: {memory: {0x6ba: ac06ac06}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xdc7726e02ebf25b0, a1: 0x776, memory: {0x794: 5321e572}}
    run: hl.ship zero, a0, [a1, 15]
    expect: {memory: {0x794: 0000b025}}
  - name: SrcD1 is zero
    given: {a0: 0xebeac24cb1f2d4e3, a1: 0x4a6, memory: {0x4bc: 4b200f16}}
    run: hl.ship a0, zero, [a1, 11]
    expect: {memory: {0x4bc: e3d40000}}
  - name: SrcR is zero
    given: {a0: 0x7924f379ff05e66c, a1: 0xe5e56516212e3d38, memory: {0x608: 153edfea}}
    run: hl.ship a0, a1, [zero, 0x304]
    expect: {memory: {0x608: 6ce6383d}}
