id: PTO-AVS-SCALAR-SW-ADD-FORMS-001
summary: SW.ADD takes its operands from any register or queue, with any hints
instruction: SW.ADD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x8b8], u: [28, 29, 30, 0x9d2d8c4575b3ddf3], memory: {0x8b8: e68a4007}}
    run: sw.add.rl [t#4], u#4
    expect: {memory: {0x8b8: d968f47c}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xd61aab204907d217], u: [28, 29, 30, 0x9ec], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x9ec: 4c8de326}}
    run: sw.add.rlf [u#4], t#4
    expect: {memory: {0x9ec: 635feb6f}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x7d0, memory: {0x7d0: fbce51f1}}
    run: sw.add.rl [x3], x3
    expect: {memory: {0x7d0: cbd6}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xa04, memory: {0xa04: c44da366}}
    run: sw.add [a0], zero
    expect: {}
