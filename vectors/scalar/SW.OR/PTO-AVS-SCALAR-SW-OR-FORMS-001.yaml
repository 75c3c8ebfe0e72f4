id: PTO-AVS-SCALAR-SW-OR-FORMS-001
summary: SW.OR takes its operands from any register or queue, with any hints
instruction: SW.OR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x674], u: [28, 29, 30, 0x54a6279c6542c55f], memory: {0x674: 5e35c436}}
    run: sw.or [t#4], u#4
    expect: {memory: {0x674: 5ff5c677}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x2d584e0cba4ef3cb], u: [28, 29, 30, 0x8f4], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8f4: b066b394}}
    run: sw.or [u#4], t#4
    expect: {memory: {0x8f4: fbf7ffbe}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x8f0, memory: {0x8f0: e5db62a6}}
    run: sw.or [x3], x3
    expect: {memory: {0x8f0: f5}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x824, memory: {0x824: 9ac110d7}}
    run: sw.or [a0], zero
    expect: {}
