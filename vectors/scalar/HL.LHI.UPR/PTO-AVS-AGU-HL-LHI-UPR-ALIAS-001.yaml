id: PTO-AVS-AGU-HL-LHI-UPR-ALIAS-001
summary: HL.LHI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.LHI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x989], u: [28, 29, 30, 31], memory: {0x998: 9989}}
    run: hl.lhi.upr [t#4, 15], ->u, t
    expect: {t: [0x998, 24, 25, 26], u: [0xffffffffffff8999, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xa21], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa30: d391}}
    run: hl.lhi.upr [u#4, 15], ->t, u
    expect: {t: [0xffffffffffff91d3, 24, 25, 26], u: [0xa30, 28, 29, 30]}
  - name: U to U
    given: {u: [0x4e7], memory: {0x4da: 450c}}
    run: hl.lhi.upr [u#1, -13], ->u, u
    expect: {u: [0x4da, 0xc45, 0x4e7]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x467, memory: {0x470: bde2}}
    run: hl.lhi.upr [x3, 9], ->x3, a0
    expect: {a0: 0x470, x3: 0xffffffffffffe2bd}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x451, memory: {0x454: 151f}}
    run: hl.lhi.upr [x3, 3], ->a0, x3
    expect: {a0: 0x1f15, x3: 0x454}
  - name: both results to one register
    given: {a0: 0x8a2, x3: -91, memory: {0x8a4: 0d46}}
    run: hl.lhi.upr [a0, 2], ->x3, x3
    expect: {x3: 0x8a4}
  - name: both results to one queue
    given: {a0: 0x94a, memory: {0x94e: 71f8}}
    run: hl.lhi.upr [a0, 4], ->t, t
    expect: {t: [0x94e, 0xfffffffffffff871]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x664: 212f}}
    run: hl.lhi.upr [zero, 0x664], ->a0, a1
    expect: {a0: 0x2f21, a1: 0x664}
  - name: RegDst0 is zero
    given: {a0: 0x61b, a1: -91, memory: {0x612: a17a}}
    run: hl.lhi.upr [a0, -9], ->zero, a1
    expect: {a1: 0x612}
  - name: RegDst1 is zero
    given: {a0: 0x8bc, a1: -91, memory: {0x8b0: 7d8f}}
    run: hl.lhi.upr [a0, -12], ->a1, zero
    expect: {a1: 0xffffffffffff8f7d}
  - name: discard codes
    given: {a0: 0x631, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x634: af29}}
    run: |
      hl.lhi.upr [a0, 3], ->discard26, discard29
      hl.lhi.upr [a0, 3], ->discard27, discard28
      hl.lhi.upr [a0, 3], ->discard25, discard24
    expect: {}
