id: PTO-AVS-AGU-HL-LHI-PO-ALIAS-001
summary: HL.LHI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LHI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa00], u: [28, 29, 30, 31], memory: {0xa00: edf9}}
    run: hl.lhi.po [t#4, 15], ->u, t
    expect: {t: [0xa1e, 24, 25, 26], u: [0xfffffffffffff9ed, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x7e6], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x7e6: 3565}}
    run: hl.lhi.po [u#4, 10], ->t, u
    expect: {t: [0x6535, 24, 25, 26], u: [0x7fa, 28, 29, 30]}
  - name: U to U
    given: {u: [0x60c], memory: {0x60c: ffc2}}
    run: hl.lhi.po [u#1, -8], ->u, u
    expect: {u: [0x5fc, 0xffffffffffffc2ff, 0x60c]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0xa40, memory: {0xa40: a1b3}}
    run: hl.lhi.po [x3, -7], ->x3, a0
    expect: {a0: 0xa32, x3: 0xffffffffffffb3a1}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x914, memory: {0x914: 594c}}
    run: hl.lhi.po [x3, -4], ->a0, x3
    expect: {a0: 0x4c59, x3: 0x90c}
  - name: both results to one register
    given: {a0: 0x9f8, x3: -91, memory: {0x9f8: 0344}}
    run: hl.lhi.po [a0, -14], ->x3, x3
    expect: {x3: 0x9dc}
  - name: both results to one queue
    given: {a0: 0x638, memory: {0x638: 81bd}}
    run: hl.lhi.po [a0, 2], ->t, t
    expect: {t: [0x63c, 0xffffffffffffbd81]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x7be, a1: -91, memory: {0x7be: 59}}
    run: hl.lhi.po [a0, -6], ->zero, a1
    expect: {a1: 0x7b2}
  - name: RegDst1 is zero
    given: {a0: 0x686, a1: -91, memory: {0x686: 93d7}}
    run: hl.lhi.po [a0, -6], ->a1, zero
    expect: {a1: 0xffffffffffffd793}
  - name: discard codes
    given: {a0: 0x968, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x968: 65af}}
    run: |
      hl.lhi.po [a0, 13], ->discard29, discard28
      hl.lhi.po [a0, 13], ->discard24, discard27
      hl.lhi.po [a0, 13], ->discard25, discard26
    expect: {}
