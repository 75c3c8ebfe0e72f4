id: PTO-AVS-SCALAR-SD-UMAX-FORMS-001
summary: SD.UMAX takes its operands from any register or queue, with any hints
instruction: SD.UMAX
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x4a0], u: [28, 29, 30, 0x5b794675e757450e], memory: {0x4a0: 38893d4053bb225b}}
    run: sd.umax.rlf [t#4], u#4
    expect: {memory: {0x4a0: 0e4557e7754679}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x57d5fb4f19b46b54], u: [28, 29, 30, 0x5d8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x5d8: 9d36893a3ab79453}}
    run: sd.umax.f [u#4], t#4
    expect: {memory: {0x5d8: 546bb4194ffbd557}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x470, memory: {0x470: 9eac397acd799350}}
    run: sd.umax.rlf [x3], x3
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xa20, memory: {0xa20: 106f4f13e9d42953}}
    run: sd.umax.rl [a0], zero
    expect: {}
