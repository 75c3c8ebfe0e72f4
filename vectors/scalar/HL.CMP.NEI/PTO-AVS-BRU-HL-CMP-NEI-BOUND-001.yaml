id: PTO-AVS-BRU-HL-CMP-NEI-BOUND-001
summary: HL.CMP.NEI at the limits of its operands, and where it faults
instruction: HL.CMP.NEI
origin: avs fill, with the model's results
run: hl.cmp.nei a0, 0x7eec22, ->a1
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a1: -91}
  cases:
  - name: equal to 0
    run: hl.cmp.nei a0, 0, ->a1
    expect: {a1: 0}
  - name: one less than 0
    given: {a0: -1}
    run: hl.cmp.nei a0, 0, ->a1
    expect: {a1: 1}
  - name: equal to 1
    given: {a0: 1}
    run: hl.cmp.nei a0, 1, ->a1
    expect: {a1: 0}
  - name: one less than 1
    run: hl.cmp.nei a0, 1, ->a1
    expect: {a1: 1}
  - name: equal to -1
    given: {a0: -1}
    run: hl.cmp.nei a0, -1, ->a1
    expect: {a1: 0}
  - name: one less than -1
    given: {a0: -2}
    run: hl.cmp.nei a0, -1, ->a1
    expect: {a1: 1}
  - name: equal to the largest
    given: {a0: 0x7fffff}
    run: hl.cmp.nei a0, 0x7fffff, ->a1
    expect: {a1: 0}
  - name: one less than the largest
    given: {a0: 0x7ffffe}
    run: hl.cmp.nei a0, 0x7fffff, ->a1
    expect: {a1: 1}
  - name: equal to the smallest
    given: {a0: 0xffffffffff800000}
    run: hl.cmp.nei a0, -0x800000, ->a1
    expect: {a1: 0}
  - name: one less than the smallest
    given: {a0: 0xffffffffff7fffff}
    run: hl.cmp.nei a0, -0x800000, ->a1
    expect: {a1: 1}
  - name: only bit 4 differs
    given: {a0: 0x7eec32}
    expect: {a1: 1}
  - name: only bit 9 differs
    given: {a0: 0x7eee22}
    expect: {a1: 1}
  - name: only bit 21 differs
    given: {a0: 0x5eec22}
    expect: {a1: 1}
  - name: only bit 31 differs
    given: {a0: 0x807eec22}
    expect: {a1: 1}
  - name: only bit 32 differs
    given: {a0: 0x1007eec22}
    expect: {a1: 1}
  - name: only bit 46 differs
    given: {a0: 0x4000007eec22}
    expect: {a1: 1}
  - name: only bit 53 differs
    given: {a0: 0x200000007eec22}
    expect: {a1: 1}
  - name: only bit 63 differs
    given: {a0: 0x80000000007eec22}
    expect: {a1: 1}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: hl.cmp.nei a0, 0x7fffff, ->a1
    expect: {a1: 1}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: hl.cmp.nei a0, 1, ->a1
    expect: {a1: 1}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: hl.cmp.nei a0, 1, ->a1
    expect: {a1: 1}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xffffffffff980e55], u: [28, 29, 30, 31]}
    run: hl.cmp.nei t#4, -0x67f1ab, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x15fa1b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.cmp.nei u#4, 0x15fa1b, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0xffffffffffa13964]}
    run: hl.cmp.nei u#1, -0x5ec69c, ->u
    expect: {u: [0, 0xffffffffffa13964]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xffffffffffd76338}
    run: hl.cmp.nei x3, -0x289cc8, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.nei zero, 0x518410, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0xffffffffffb4b2a2}
    run: hl.cmp.nei a0, -0x4b4d5d, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xffffffffffe196b1, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.cmp.nei a0, -0x1e694e, ->discard28
      hl.cmp.nei a0, -0x1e694e, ->discard25
      hl.cmp.nei a0, -0x1e694e, ->discard27
      hl.cmp.nei a0, -0x1e694e, ->discard29
      hl.cmp.nei a0, -0x1e694e, ->discard26
      hl.cmp.nei a0, -0x1e694e, ->discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.cmp.nei t#1, 0x1b3624, ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: hl.cmp.nei u#4, 0x76b4c7, ->a0
