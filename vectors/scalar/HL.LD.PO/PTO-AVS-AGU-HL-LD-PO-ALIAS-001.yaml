id: PTO-AVS-AGU-HL-LD-PO-ALIAS-001
summary: HL.LD.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LD.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x6c8, 26, 27], u: [28, 29, 30, -10], memory: {0x6c8: 0dc0b0a907efd230}}
    run: hl.ld.po [t#2, u#4], ->u, t
    expect: {t: [0x6be, 24, 0x6c8, 26], u: [0x30d2ef07a9b0c00d, 28, 29, 30]}
  - name: U to T
    given: {t: [24, -5, 26, 27], u: [28, 29, 30, 0xab8], memory: {0xab8: cf2a82ab4783d7b6}}
    run: hl.ld.po [u#4, t#2], ->t, u
    expect: {t: [0xb6d78347ab822acf, 24, -5, 26], u: [0xab3, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 3, a1: -91, s0: 0x7f0, memory: {0x7f0: e96da43bbf641de8}}
    run: hl.ld.po [s0, a0], ->s0, a1
    expect: {a1: 0x7f3, s0: 0xe81d64bf3ba46de9}
  - name: RegDst1 is SrcR
    given: {a0: 0x588, a1: -91, s0: -12, memory: {0x588: 2db7dc4718df544c}}
    run: hl.ld.po [a0, s0], ->a1, s0
    expect: {a1: 0x4c54df1847dcb72d, s0: 0x57c}
  - name: RegDst1 is SrcL
    given: {a0: -1, a1: -91, s0: 0x800, memory: {0x800: a1ebf32da19f8608}}
    run: hl.ld.po [s0, a0], ->a1, s0
    expect: {a1: 0x8869fa12df3eba1, s0: 0x7ff}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x528, memory: {0x528: e07168cb70c0d1f3}}
    run: hl.ld.po [s0, s0], ->a0, a1
    expect: {a0: 0xf3d1c070cb6871e0, a1: 0xa50}
  - name: both results to one register
    given: {a0: 0x910, a1: 12, s0: -91, memory: {0x910: d741040bac3e1add}}
    run: hl.ld.po [a0, a1], ->s0, s0
    expect: {s0: 0x91c}
  - name: both results to one queue
    given: {a0: 0x808, a1: -13, memory: {0x808: 393451058ad2e9ad}}
    run: hl.ld.po [a0, a1], ->t, t
    expect: {t: [0x7fb, 0xade9d28a05513439]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcR is zero
    given: {a0: 0x838, a1: -91, memory: {0x838: 7fd18e0923ccb35b}}
    run: hl.ld.po [a0, zero], ->a1, a2
    expect: {a1: 0x5bb3cc23098ed17f, a2: 0x838}
  - name: RegDst0 is zero
    given: {a0: 0x828, a1: 1, memory: {0x828: b52547f3b27a1d55}}
    run: hl.ld.po [a0, a1], ->zero, a2
    expect: {a2: 0x829}
  - name: RegDst1 discards
    given: {a0: 0x690, a1: 8, memory: {0x690: 43c90d1674fd59}}
    run: hl.ld.po [a0, a1], ->a2, discard29
    expect: {a2: 0x59fd74160dc943}
