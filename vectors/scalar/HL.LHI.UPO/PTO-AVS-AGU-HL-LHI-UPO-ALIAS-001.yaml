id: PTO-AVS-AGU-HL-LHI-UPO-ALIAS-001
summary: HL.LHI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.LHI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x636], u: [28, 29, 30, 31], memory: {0x636: 1376}}
    run: hl.lhi.upo [t#4, 15], ->u, t
    expect: {t: [0x645, 24, 25, 26], u: [0x7613, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x5b8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x5b8: dfef}}
    run: hl.lhi.upo [u#4, 6], ->t, u
    expect: {t: [0xffffffffffffefdf, 24, 25, 26], u: [0x5be, 28, 29, 30]}
  - name: U to U
    given: {u: [0x57c], memory: {0x57c: 9994}}
    run: hl.lhi.upo [u#1, 11], ->u, u
    expect: {u: [0x587, 0xffffffffffff9499, 0x57c]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x578, memory: {0x578: a73f}}
    run: hl.lhi.upo [x3, -5], ->x3, a0
    expect: {a0: 0x573, x3: 0x3fa7}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x5e8, memory: {0x5e8: fdeb}}
    run: hl.lhi.upo [x3, -9], ->a0, x3
    expect: {a0: 0xffffffffffffebfd, x3: 0x5df}
  - name: both results to one register
    given: {a0: 0x4e4, x3: -91, memory: {0x4e4: cb6f}}
    run: hl.lhi.upo [a0, 15], ->x3, x3
    expect: {x3: 0x4f3}
  - name: both results to one queue
    given: {a0: 0x4ae, memory: {0x4ae: d17c}}
    run: hl.lhi.upo [a0, 4], ->t, t
    expect: {t: [0x4b2, 0x7cd1]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0xa70, a1: -91, memory: {0xa70: 6773}}
    run: hl.lhi.upo [a0, -5], ->zero, a1
    expect: {a1: 0xa6b}
  - name: RegDst1 is zero
    given: {a0: 0xa12, a1: -91, memory: {0xa12: 1d94}}
    run: hl.lhi.upo [a0, -7], ->a1, zero
    expect: {a1: 0xffffffffffff941d}
  - name: discard codes
    given: {a0: 0x59c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x59c: 8554}}
    run: |
      hl.lhi.upo [a0, 12], ->discard27, discard24
      hl.lhi.upo [a0, 12], ->discard26, discard29
      hl.lhi.upo [a0, 12], ->discard28, discard25
    expect: {}
