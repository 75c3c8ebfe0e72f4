id: PTO-AVS-AGU-HL-LWI-UPR-ALIAS-001
summary: HL.LWI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.LWI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x936], u: [28, 29, 30, 31], memory: {0x934: 97fdf146}}
    run: hl.lwi.upr [t#4, -2], ->u, t
    expect: {t: [0x934, 24, 25, 26], u: [0x46f1fd97, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x57e], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x57c: 1f45e28f}}
    run: hl.lwi.upr [u#4, -2], ->t, u
    expect: {t: [0xffffffff8fe2451f, 24, 25, 26], u: [0x57c, 28, 29, 30]}
  - name: U to U
    given: {u: [0x62a], memory: {0x620: 1978656d}}
    run: hl.lwi.upr [u#1, -10], ->u, u
    expect: {u: [0x620, 0x6d657819, 0x62a]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x625, memory: {0x61c: cdc40165}}
    run: hl.lwi.upr [x3, -9], ->x3, a0
    expect: {a0: 0x61c, x3: 0x6501c4cd}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x9f3, memory: {0x9f4: 1d6f3d56}}
    run: hl.lwi.upr [x3, 1], ->a0, x3
    expect: {a0: 0x563d6f1d, x3: 0x9f4}
  - name: both results to one register
    given: {a0: 0x995, x3: -91, memory: {0x98c: 53f1e962}}
    run: hl.lwi.upr [a0, -9], ->x3, x3
    expect: {x3: 0x98c}
  - name: both results to one queue
    given: {a0: 0xa2f, memory: {0xa30: 2b763aa0}}
    run: hl.lwi.upr [a0, 1], ->t, t
    expect: {t: [0xa30, 0xffffffffa03a762b]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x4ec: 73b8720c}}
    run: hl.lwi.upr [zero, 0x4ec], ->a0, a1
    expect: {a0: 0xc72b873, a1: 0x4ec}
  - name: RegDst0 is zero
    given: {a0: 0x66e, a1: -91, memory: {0x66c: 1f567986}}
    run: hl.lwi.upr [a0, -2], ->zero, a1
    expect: {a1: 0x66c}
  - name: RegDst1 is zero
    given: {a0: 0x51a, a1: -91, memory: {0x50c: cf4f4645}}
    run: hl.lwi.upr [a0, -14], ->a1, zero
    expect: {a1: 0x45464fcf}
  - name: discard codes
    given: {a0: 0x5f7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x600: 550e956f}}
    run: |
      hl.lwi.upr [a0, 9], ->discard26, discard25
      hl.lwi.upr [a0, 9], ->discard28, discard29
      hl.lwi.upr [a0, 9], ->discard24, discard27
    expect: {}
