id: PTO-AVS-BRU-JR-ALIAS-001
summary: JR reads one source, of any kind
instruction: JR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x4bc89819b8af68b6], u: [28, 29, 30, 31]}
    run: jr t#4, -157, unused=1
    expect: {tpc: 0x4bc89819b8af677c}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x3e9ed8b423c78e7e], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: jr u#4, -0x2a7, unused=15
    expect: {tpc: 0x3e9ed8b423c78930}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: jr zero, 0x2fe, unused=13
    expect: {tpc: 0x5fc}
- rule: SrcZero names no register
  given: {a0: 0x200}
  expect: {tpc: 0x206}
  cases:
  - name: the code of SrcL
    run: jr a0, 3, unused=2
  - name: the code of a missing entry
    run: jr a0, 3, unused=28
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: jr t#4, -0x59d, unused=21
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: jr u#1, -0x44c, unused=8
