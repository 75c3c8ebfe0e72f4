id: PTO-AVS-AGU-HL-LWU-PO-ALIAS-001
summary: HL.LWU.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LWU.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x4b4], u: [28, 29, 30, 1], memory: {0x4b4: f9499554}}
    run: hl.lwu.po [t#4, u#4], ->u, t
    expect: {t: [0x4b5, 24, 25, 26], u: [0x549549f9, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 11], u: [28, 29, 30, 0x4e4], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x4e4: 63c7396b}}
    run: hl.lwu.po [u#4, t#4], ->t, u
    expect: {t: [0x6b39c763, 24, 25, 26], u: [0x4ef, 28, 29, 30]}
  - name: U to U
    given: {u: [0x4e4, 3], memory: {0x4e4: 5bf5983e}}
    run: hl.lwu.po [u#1, u#2], ->u, u
    expect: {u: [0x4e7, 0x3e98f55b, 0x4e4, 3]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -8, a1: -91, x3: 0x528, memory: {0x528: 9f498716}}
    run: hl.lwu.po [x3, a0], ->x3, a1
    expect: {a1: 0x520, x3: 0x1687499f}
  - name: RegDst1 is SrcR
    given: {a0: 0x58c, a1: -91, x3: -11, memory: {0x58c: 050367b4}}
    run: hl.lwu.po [a0, x3], ->a1, x3
    expect: {a1: 0xb4670305, x3: 0x581}
  - name: RegDst1 is SrcL
    given: {a0: 13, a1: -91, x3: 0x628, memory: {0x628: f98441b0}}
    run: hl.lwu.po [x3, a0], ->a1, x3
    expect: {a1: 0xb04184f9, x3: 0x635}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x970, memory: {0x970: f1151774}}
    run: hl.lwu.po [x3, x3], ->a0, a1
    expect: {a0: 0x741715f1, a1: 0x12e0}
  - name: both results to one register
    given: {a0: 0x6c0, a1: 14, x3: -91, memory: {0x6c0: eb78fd3b}}
    run: hl.lwu.po [a0, a1], ->x3, x3
    expect: {x3: 0x6ce}
  - name: both results to one queue
    given: {a0: 0x600, a1: 14, memory: {0x600: cbfdd011}}
    run: hl.lwu.po [a0, a1], ->t, t
    expect: {t: [0x60e, 0x11d0fdcb]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x69c, a1: -91, a2: -91, memory: {0x69c: e93101e1}}
    run: hl.lwu.po [a0, zero], ->a1, a2
    expect: {a1: 0xe10131e9, a2: 0x69c}
  - name: RegDst0 is zero
    given: {a0: 0x510, a1: -1, a2: -91, memory: {0x510: dd27f0a5}}
    run: hl.lwu.po [a0, a1], ->zero, a2
    expect: {a2: 0x50f}
  - name: RegDst1 is zero
    given: {a0: 0x7e8, a1: 8, a2: -91, memory: {0x7e8: 35b4fa2f}}
    run: hl.lwu.po [a0, a1], ->a2, zero
    expect: {a2: 0x2ffab435}
  - name: discard codes
    given: {a0: 0x54c, a1: 15, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x54c: d9a53066}}
    run: |
      hl.lwu.po [a0, a1], ->discard26, discard27
      hl.lwu.po [a0, a1], ->discard24, discard28
      hl.lwu.po [a0, a1], ->discard25, discard29
    expect: {}
