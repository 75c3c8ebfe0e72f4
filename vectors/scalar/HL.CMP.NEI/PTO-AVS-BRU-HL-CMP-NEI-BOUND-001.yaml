id: PTO-AVS-BRU-HL-CMP-NEI-BOUND-001
summary: HL.CMP.NEI at the limits of its operands, and where it faults
instruction: HL.CMP.NEI
origin: written by avs fill from a seeded plan, with the model's results as expectations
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
    run: hl.cmp.nei a0, 0x7eec22, ->a1
    expect: {a1: 1}
  - name: only bit 9 differs
    given: {a0: 0x7eee22}
    run: hl.cmp.nei a0, 0x7eec22, ->a1
    expect: {a1: 1}
  - name: only bit 21 differs
    given: {a0: 0x5eec22}
    run: hl.cmp.nei a0, 0x7eec22, ->a1
    expect: {a1: 1}
  - name: only bit 31 differs
    given: {a0: 0x807eec22}
    run: hl.cmp.nei a0, 0x7eec22, ->a1
    expect: {a1: 1}
  - name: only bit 32 differs
    given: {a0: 0x1007eec22}
    run: hl.cmp.nei a0, 0x7eec22, ->a1
    expect: {a1: 1}
  - name: only bit 46 differs
    given: {a0: 0x4000007eec22}
    run: hl.cmp.nei a0, 0x7eec22, ->a1
    expect: {a1: 1}
  - name: only bit 53 differs
    given: {a0: 0x200000007eec22}
    run: hl.cmp.nei a0, 0x7eec22, ->a1
    expect: {a1: 1}
  - name: only bit 63 differs
    given: {a0: 0x80000000007eec22}
    run: hl.cmp.nei a0, 0x7eec22, ->a1
    expect: {a1: 1}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x5b0eef, 27], u: [28, 29, 30, 31]}
    run: hl.cmp.nei t#3, 0x5b0eef, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0xffffffffff8093b3, 30, 31]}
    run: hl.cmp.nei u#2, -0x7f6c4d, ->t
    expect: {t: [0, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0xffffffffffd0382d}
    run: hl.cmp.nei s0, -0x2fc7d3, ->s0
    expect: {s0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.nei zero, -0x6d0b07, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0x4b6bac}
    run: hl.cmp.nei a0, 0x4b6bad, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x6c84e8}
    run: hl.cmp.nei a0, 0x6c84e8, ->discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: hl.cmp.nei t#2, 0x6ae66f, ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: hl.cmp.nei u#3, 0x18f83a, ->a0
