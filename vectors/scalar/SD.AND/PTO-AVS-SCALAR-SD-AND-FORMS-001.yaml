id: PTO-AVS-SCALAR-SD-AND-FORMS-001
summary: SD.AND takes its operands from any register or queue, with any hints
instruction: SD.AND
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xaa8], u: [28, 29, 30, 0x8edb4f6b632595aa], memory: {0xaa8: 6c5469c682aaa31f}}
    run: sd.and [t#4], u#4
    expect: {memory: {0xaa8: 28142142020a830e}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xfe1b64b59bfc7320], u: [28, 29, 30, 0xaf8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xaf8: 62eea60d9b7b97f6}}
    run: sd.and.f [u#4], t#4
    expect: {memory: {0xaf8: 2062a409916013}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x950, memory: {0x950: f0a06433b801fd4c}}
    run: sd.and.rlf [x3], x3
    expect: {memory: {0x950: 5000000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x880, memory: {0x880: e5d31afbc3d9740f}}
    run: sd.and.rl [a0], zero
    expect: {memory: {0x880: 0000000000000000}}
