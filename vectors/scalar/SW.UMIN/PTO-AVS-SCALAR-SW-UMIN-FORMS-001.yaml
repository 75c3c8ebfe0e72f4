id: PTO-AVS-SCALAR-SW-UMIN-FORMS-001
summary: SW.UMIN takes its operands from any register or queue, with any hints
instruction: SW.UMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x79c], u: [28, 29, 30, 0x479ed312], memory: {0x79c: 0b9cd375}}
    run: sw.umin [t#4], u#4
    expect: {memory: {0x79c: 12d39e47}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x5e955f9f], u: [28, 29, 30, 0x650], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x650: c050cc69}}
    run: sw.umin [u#4], t#4
    expect: {memory: {0x650: 9f5f955e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x508, memory: {0x508: f1dc5d66}}
    run: sw.umin.rl [x3], x3
    expect: {memory: {0x508: 08050000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x5f0, memory: {0x5f0: 7cef2f58}}
    run: sw.umin.rlf [a0], zero
    expect: {memory: {0x5f0: 00000000}}
