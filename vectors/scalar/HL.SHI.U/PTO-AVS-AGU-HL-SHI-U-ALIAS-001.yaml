id: PTO-AVS-AGU-HL-SHI-U-ALIAS-001
summary: HL.SHI.U takes its operands from any register or queue, even one that it writes
instruction: HL.SHI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x3212a5e38e897340], u: [28, 29, 30, 0x716], memory: {0x714: 973a}}
    run: hl.shi.u t#4, [u#4, -2]
    expect: {memory: {0x714: 4073}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x695], u: [28, 29, 30, 0xceec0f3469a55175], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x696: 4351}}
    run: hl.shi.u u#4, [t#4, 1]
    expect: {memory: {0x696: 75}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x9f6, memory: {0x9ea: 2393}}
    run: hl.shi.u x3, [x3, -12]
    expect: {memory: {0x9ea: f609}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x8ec, memory: {0x8de: 8fc7}}
    run: hl.shi.u zero, [a0, -14]
    expect: {memory: {0x8de: 0000}}
  - name: SrcR is zero
    given: {a0: 0x2fdd7e1d4031b3d1, memory: {0x58a: 77fa}}
    run: hl.shi.u a0, [zero, 0x58a]
    expect: {memory: {0x58a: d1b3}}
