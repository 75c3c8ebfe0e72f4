id: PTO-AVS-AGU-HL-SBP-ALIAS-001
summary: HL.SBP takes its operands from any register or queue, even one that it writes
instruction: HL.SBP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0x8ae, 0xd81afd6b903b5767], u: [13, 29, 30, 0x5600b69709ab05ef], memory: {0x8bb: 7fa5}}
    run: hl.sbp t#4, u#4, [t#3, u#1]
    expect: {memory: {0x8bb: 67ef}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 4, 0xe1e1a6bed6a3648], u: [28, 0xaad, 30, 0x2f1b99be3f89023f], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xab1: 8527}}
    run: hl.sbp u#4, t#4, [u#2, t#3]
    expect: {memory: {0xab1: 3f48}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x4e0, memory: {0x9c0: b9}}
    run: hl.sbp x3, x3, [x3, x3]
    expect: {memory: {0x9c0: e0e0}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x7956a336e938ef37, a1: 0x9f0, a2: 1, memory: {0x9f1: 073b}}
    run: hl.sbp zero, a0, [a1, a2]
    expect: {memory: {0x9f1: 0037}}
  - name: SrcD1 is zero
    given: {a0: 0x85a3cdcd940fd34b, a1: 0x9d8, a2: -4, memory: {0x9d4: 3125}}
    run: hl.sbp a0, zero, [a1, a2]
    expect: {memory: {0x9d4: 4b00}}
  - name: SrcL is zero
    given: {a0: 0x56dbd8c2d2ebac5c, a1: 0x4636992b67756138, a2: 0xac8, memory: {0xac8: 9987}}
    run: hl.sbp a0, a1, [zero, a2]
    expect: {memory: {0xac8: 5c38}}
  - name: SrcR is zero
    given: {a0: 0x2da7a0a52f37733f, a1: 0x8113224431c8e739, a2: 0x9e9, memory: {0x9e9: 830b}}
    run: hl.sbp a0, a1, [a2, zero]
    expect: {memory: {0x9e9: 3f39}}
