id: PTO-AVS-SCALAR-SD-ADD-FORMS-001
summary: SD.ADD takes its operands from any register or queue, with any hints
instruction: SD.ADD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x6a0], u: [28, 29, 30, 0xf21e589f2524db83], memory: {0x6a0: bbde30fdd8d153b5}}
    run: sd.add.f [t#4], u#4
    expect: {memory: {0x6a0: 3eba5522782a72a7}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xf9096a9403faeebb], u: [28, 29, 30, 0x8b8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8b8: 100e37b4ccc0f34e}}
    run: sd.add.f [u#4], t#4
    expect: {memory: {0x8b8: cbfc31b8602bfd47}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x860, memory: {0x860: 6d94884ec907159d}}
    run: sd.add.rlf [x3], x3
    expect: {memory: {0x860: cd9c}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x588, memory: {0x588: 60c9cff227db0bd7}}
    run: sd.add.rl [a0], zero
    expect: {}
