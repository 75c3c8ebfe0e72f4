id: PTO-AVS-BRU-HL-CMP-EQI-BOUND-001
summary: HL.CMP.EQI at the limits of its operands, and where it faults
instruction: HL.CMP.EQI
origin: avs fill, with the model's results
run: hl.cmp.eqi a0, 0x4fc21e, ->a1
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a1: -91}
  cases:
  - name: equal to 0
    run: hl.cmp.eqi a0, 0, ->a1
    expect: {a1: 1}
  - name: one less than 0
    given: {a0: -1}
    run: hl.cmp.eqi a0, 0, ->a1
    expect: {a1: 0}
  - name: equal to 1
    given: {a0: 1}
    run: hl.cmp.eqi a0, 1, ->a1
    expect: {a1: 1}
  - name: one less than 1
    run: hl.cmp.eqi a0, 1, ->a1
    expect: {a1: 0}
  - name: equal to -1
    given: {a0: -1}
    run: hl.cmp.eqi a0, -1, ->a1
    expect: {a1: 1}
  - name: one less than -1
    given: {a0: -2}
    run: hl.cmp.eqi a0, -1, ->a1
    expect: {a1: 0}
  - name: equal to the largest
    given: {a0: 0x7fffff}
    run: hl.cmp.eqi a0, 0x7fffff, ->a1
    expect: {a1: 1}
  - name: one less than the largest
    given: {a0: 0x7ffffe}
    run: hl.cmp.eqi a0, 0x7fffff, ->a1
    expect: {a1: 0}
  - name: equal to the smallest
    given: {a0: 0xffffffffff800000}
    run: hl.cmp.eqi a0, -0x800000, ->a1
    expect: {a1: 1}
  - name: one less than the smallest
    given: {a0: 0xffffffffff7fffff}
    run: hl.cmp.eqi a0, -0x800000, ->a1
    expect: {a1: 0}
  - name: only bit 1 differs
    given: {a0: 0x4fc21c}
    expect: {a1: 0}
  - name: only bit 11 differs
    given: {a0: 0x4fca1e}
    expect: {a1: 0}
  - name: only bit 19 differs
    given: {a0: 0x47c21e}
    expect: {a1: 0}
  - name: only bit 31 differs
    given: {a0: 0x804fc21e}
    expect: {a1: 0}
  - name: only bit 32 differs
    given: {a0: 0x1004fc21e}
    expect: {a1: 0}
  - name: only bit 45 differs
    given: {a0: 0x2000004fc21e}
    expect: {a1: 0}
  - name: only bit 50 differs
    given: {a0: 0x40000004fc21e}
    expect: {a1: 0}
  - name: only bit 63 differs
    given: {a0: 0x80000000004fc21e}
    expect: {a1: 0}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: hl.cmp.eqi a0, 0x7fffff, ->a1
    expect: {a1: 0}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: hl.cmp.eqi a0, 1, ->a1
    expect: {a1: 0}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: hl.cmp.eqi a0, 1, ->a1
    expect: {a1: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x2e8a09], u: [28, 29, 30, 31]}
    run: hl.cmp.eqi t#4, 0x2e8a09, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xfffffffffff69d0a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.cmp.eqi u#4, -0x962f6, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x37a61e]}
    run: hl.cmp.eqi u#1, 0x37a61f, ->u
    expect: {u: [0, 0x37a61e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xffffffffffbb0cb8}
    run: hl.cmp.eqi x3, -0x44f348, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.eqi zero, -0x13f245, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xffffffffffc3688e}
    run: hl.cmp.eqi a0, -0x3c9772, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x388a2, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.cmp.eqi a0, 0x388a2, ->discard28
      hl.cmp.eqi a0, 0x388a2, ->discard29
      hl.cmp.eqi a0, 0x388a2, ->discard27
      hl.cmp.eqi a0, 0x388a2, ->discard24
      hl.cmp.eqi a0, 0x388a2, ->discard26
      hl.cmp.eqi a0, 0x388a2, ->discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: hl.cmp.eqi t#4, -0x5be11e, ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: hl.cmp.eqi u#2, -0xe13ba, ->a0
