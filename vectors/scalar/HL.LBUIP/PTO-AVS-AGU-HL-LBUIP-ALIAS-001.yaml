id: PTO-AVS-AGU-HL-LBUIP-ALIAS-001
summary: HL.LBUIP takes its operands from any register or queue, even one that it writes
instruction: HL.LBUIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x9cd], u: [28, 29, 30, 31], memory: {0x9cf: dbbd}}
    run: hl.lbuip [t#4, 2], ->u, t
    expect: {t: [0xbd, 24, 25, 26], u: [0xdb, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x8fe], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x902: b7af}}
    run: hl.lbuip [u#4, 4], ->t, u
    expect: {t: [0xb7, 24, 25, 26], u: [0xaf, 28, 29, 30]}
  - name: U to U
    given: {u: [0x93f], memory: {0x948: dfb1}}
    run: hl.lbuip [u#1, 9], ->u, u
    expect: {u: [0xb1, 0xdf, 0x93f]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x716, memory: {0x712: 4311}}
    run: hl.lbuip [x3, -4], ->x3, a0
    expect: {a0: 17, x3: 67}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x51e, memory: {0x52d: 95df}}
    run: hl.lbuip [x3, 15], ->a0, x3
    expect: {a0: 0x95, x3: 0xdf}
  - name: both results to one register
    given: {a0: 0x919, x3: -91, memory: {0x91f: cfe9}}
    run: hl.lbuip [a0, 6], ->x3, x3
    expect: {x3: 0xe9}
  - name: both results to one queue
    given: {a0: 0x474, memory: {0x466: 8585}}
    run: hl.lbuip [a0, -14], ->t, t
    expect: {t: [0x85, 0x85]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x748: e331}}
    run: hl.lbuip [zero, 0x748], ->a0, a1
    expect: {a0: 0xe3, a1: 49}
  - name: RegDst0 is zero
    given: {a0: 0x88f, a1: -91, memory: {0x886: 11a5}}
    run: hl.lbuip [a0, -9], ->zero, a1
    expect: {a1: 0xa5}
  - name: RegDst1 is zero
    given: {a0: 0x593, a1: -91, memory: {0x586: cd43}}
    run: hl.lbuip [a0, -13], ->a1, zero
    expect: {a1: 0xcd}
  - name: discard codes
    given: {a0: 0x4a1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x49b: af89}}
    run: |
      hl.lbuip [a0, -6], ->discard24, discard28
      hl.lbuip [a0, -6], ->discard25, discard26
      hl.lbuip [a0, -6], ->discard27, discard29
    expect: {}
