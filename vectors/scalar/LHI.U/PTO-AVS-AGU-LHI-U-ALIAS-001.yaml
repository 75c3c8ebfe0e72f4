id: PTO-AVS-AGU-LHI-U-ALIAS-001
summary: LHI.U takes its operands from any register or queue, even one that it writes
instruction: LHI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x709], u: [28, 29, 30, 31], memory: {0x6fc: ef3f}}
    run: lhi.u [t#4, -13], ->u
    expect: {u: [0x3fef, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x578], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x57c: 0bb8}}
    run: lhi.u [u#4, 4], ->t
    expect: {t: [0xffffffffffffb80b, 24, 25, 26]}
  - name: U to U
    given: {u: [0x697], memory: {0x692: dda1}}
    run: lhi.u [u#1, -5], ->u
    expect: {u: [0xffffffffffffa1dd, 0x697]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x920, memory: {0x91e: d588}}
    run: lhi.u [x3, -2], ->x3
    expect: {x3: 0xffffffffffff88d5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x540: 552b}}
    run: lhi.u [zero, 0x540], ->a0
    expect: {a0: 0x2b55}
  - name: RegDst is zero
    given: {a0: 0x8ba, memory: {0x8b0: 39d2}}
    run: lhi.u [a0, -10], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xad4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xaca: b333}}
    run: |
      lhi.u [a0, -10], ->discard26
      lhi.u [a0, -10], ->discard28
      lhi.u [a0, -10], ->discard27
      lhi.u [a0, -10], ->discard29
      lhi.u [a0, -10], ->discard25
      lhi.u [a0, -10], ->discard24
    expect: {}
