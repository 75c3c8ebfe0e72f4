id: PTO-AVS-AGU-HL-LBI-PO-ALIAS-001
summary: HL.LBI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LBI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x5b8], u: [28, 29, 30, 31], memory: {0x5b8: 8b}}
    run: hl.lbi.po [t#4, 3], ->u, t
    expect: {t: [0x5bb, 24, 25, 26], u: [-117, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x98b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x98b: 1b}}
    run: hl.lbi.po [u#4, -6], ->t, u
    expect: {t: [27, 24, 25, 26], u: [0x985, 28, 29, 30]}
  - name: U to U
    given: {u: [0x4b4], memory: {0x4b4: ff}}
    run: hl.lbi.po [u#1, 4], ->u, u
    expect: {u: [0x4b8, -1, 0x4b4]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x58a, memory: {0x58a: f5}}
    run: hl.lbi.po [x3, -3], ->x3, a0
    expect: {a0: 0x587, x3: -11}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x5d2, memory: {0x5d2: b7}}
    run: hl.lbi.po [x3, -2], ->a0, x3
    expect: {a0: -73, x3: 0x5d0}
  - name: both results to one register
    given: {a0: 0x5e4, x3: -91, memory: {0x5e4: 09}}
    run: hl.lbi.po [a0, 7], ->x3, x3
    expect: {x3: 0x5eb}
  - name: both results to one queue
    given: {a0: 0x73c, memory: {0x73c: bd}}
    run: hl.lbi.po [a0, 14], ->t, t
    expect: {t: [0x74a, -67]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x639, a1: -91, memory: {0x639: 1f}}
    run: hl.lbi.po [a0, -7], ->zero, a1
    expect: {a1: 0x632}
  - name: RegDst1 is zero
    given: {a0: 0x9b6, a1: -91, memory: {0x9b6: 81}}
    run: hl.lbi.po [a0, 3], ->a1, zero
    expect: {a1: -127}
  - name: discard codes
    given: {a0: 0x711, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x711: 21}}
    run: |
      hl.lbi.po [a0, -9], ->discard24, discard28
      hl.lbi.po [a0, -9], ->discard29, discard27
      hl.lbi.po [a0, -9], ->discard26, discard25
    expect: {}
