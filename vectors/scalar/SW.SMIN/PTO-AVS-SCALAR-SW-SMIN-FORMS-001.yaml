id: PTO-AVS-SCALAR-SW-SMIN-FORMS-001
summary: SW.SMIN takes its operands from any register or queue, with any hints
instruction: SW.SMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x798], u: [28, 29, 30, 0x4cf72829], memory: {0x798: 404ed366}}
    run: sw.smin.rlf [t#4], u#4
    expect: {memory: {0x798: 2928f74c}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x4d80bbb2], u: [28, 29, 30, 0x904], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x904: 5c94aa74}}
    run: sw.smin.f [u#4], t#4
    expect: {memory: {0x904: b2bb804d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x754, memory: {0x754: fba4fb73}}
    run: sw.smin.f [x3], x3
    expect: {memory: {0x754: 54070000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xaac, memory: {0xaac: 7a01a270}}
    run: sw.smin.f [a0], zero
    expect: {memory: {0xaac: 00000000}}
