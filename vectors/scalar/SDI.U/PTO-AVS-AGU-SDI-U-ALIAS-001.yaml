id: PTO-AVS-AGU-SDI-U-ALIAS-001
summary: SDI.U takes its operands from any register or queue, even one that it writes
instruction: SDI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x15b2b00d1b1ec277], u: [28, 29, 30, 0x80b], memory: {0x808: 7383bad8b02848ab}}
    run: sdi.u t#4, [u#4, -3]
    expect: {memory: {0x808: 77c21e1b0db0b215}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x59f], u: [28, 29, 30, 0x20a0f928fddf1e59], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x5a0: e1288ac4db23037f}}
    run: sdi.u u#4, [t#4, 1]
    expect: {memory: {0x5a0: 591edffd28f9a020}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xa6b, memory: {0xa70: 3f1393914275cef7}}
    run: sdi.u x3, [x3, 5]
    expect: {memory: {0xa70: 6b0a000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x915, memory: {0x920: 931766fe561fd62d}}
    run: sdi.u zero, [a0, 11]
    expect: {memory: {0x920: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0x9c1067b3c090c12a, memory: {0x500: 11c10201c7ab7a7e}}
    run: sdi.u a0, [zero, 0x500]
    expect: {memory: {0x500: 2ac190c0b367109c}}
