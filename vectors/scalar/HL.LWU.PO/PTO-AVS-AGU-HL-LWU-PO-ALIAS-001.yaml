id: PTO-AVS-AGU-HL-LWU-PO-ALIAS-001
summary: HL.LWU.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LWU.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x4b4, 25, 26, 27], u: [28, 1, 30, 31], memory: {0x4b4: f9499554}}
    run: hl.lwu.po [t#1, u#2], ->u, t
    expect: {t: [0x4b5, 0x4b4, 25, 26], u: [0x549549f9, 28, 1, 30]}
  - name: U to T
    given: {t: [11, 25, 26, 27], u: [28, 29, 0xa10, 31], memory: {0xa10: 63c7396b}}
    run: hl.lwu.po [u#3, t#1], ->t, u
    expect: {t: [0x6b39c763, 11, 25, 26], u: [0xa1b, 28, 29, 0xa10]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 3, a1: -91, s0: 0x4e4, memory: {0x4e4: 5bf5983e}}
    run: hl.lwu.po [s0, a0], ->s0, a1
    expect: {a1: 0x4e7, s0: 0x3e98f55b}
  - name: RegDst1 is SrcR
    given: {a0: 0x528, a1: -91, s0: -8, memory: {0x528: 9f498716}}
    run: hl.lwu.po [a0, s0], ->a1, s0
    expect: {a1: 0x1687499f, s0: 0x520}
  - name: RegDst1 is SrcL
    given: {a0: -11, a1: -91, s0: 0x58c, memory: {0x58c: 050367b4}}
    run: hl.lwu.po [s0, a0], ->a1, s0
    expect: {a1: 0xb4670305, s0: 0x581}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x628, memory: {0x628: f50b6675}}
    run: hl.lwu.po [s0, s0], ->a0, a1
    expect: {a0: 0x75660bf5, a1: 0xc50}
  - name: both results to one register
    given: {a0: 0x9c0, a1: 4, s0: -91, memory: {0x9c0: 8de44d50}}
    run: hl.lwu.po [a0, a1], ->s0, s0
    expect: {s0: 0x9c4}
  - name: both results to one queue
    given: {a0: 0x76c, a1: -6, memory: {0x76c: 5f6aa2e2}}
    run: hl.lwu.po [a0, a1], ->t, t
    expect: {t: [0x766, 0xe2a26a5f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcR is zero
    given: {a0: 0x9e8, a1: -91, memory: {0x9e8: 15030af8}}
    run: hl.lwu.po [a0, zero], ->a1, a2
    expect: {a1: 0xf80a0315, a2: 0x9e8}
  - name: RegDst0 is zero
    given: {a0: 0x528, a1: 6, memory: {0x528: 4538de34}}
    run: hl.lwu.po [a0, a1], ->zero, a2
    expect: {a2: 0x52e}
  - name: RegDst1 discards
    given: {a0: 0x510, a1: -1, memory: {0x510: dd27f0a5}}
    run: hl.lwu.po [a0, a1], ->a2, discard27
    expect: {a2: 0xa5f027dd}
