id: PTO-AVS-SCALAR-SW-AND-FORMS-001
summary: SW.AND takes its operands from any register or queue, with any hints
instruction: SW.AND
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x82c], u: [28, 29, 30, 0x37ba3744a7e0e5e9], memory: {0x82c: 895cc971}}
    run: sw.and [t#4], u#4
    expect: {memory: {0x82d: 44c021}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xae9cb94056a4218e], u: [28, 29, 30, 0x530], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x530: e2e5d602}}
    run: sw.and.rlf [u#4], t#4
    expect: {memory: {0x530: 822184}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x92c, memory: {0x92c: f38fc8c9}}
    run: sw.and [x3], x3
    expect: {memory: {0x92c: 20090000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6e0, memory: {0x6e0: d3594fac}}
    run: sw.and.rlf [a0], zero
    expect: {memory: {0x6e0: 00000000}}
