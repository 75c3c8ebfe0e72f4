id: PTO-AVS-AGU-HL-SWI-PR-ALIAS-001
summary: HL.SWI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SWI.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xb161e50e4607a4, 26, 27], u: [28, 29, 30, 0xaf4], memory: {0xafc: dbf089c8}}
    run: hl.swi.pr t#2, [u#4, 2], ->u
    expect: {u: [0xafc, 28, 29, 30], memory: {0xafc: a407460e}}
  - name: U to T
    given: {t: [24, 25, 26, 0x600], u: [28, 29, 0x3d427a7f3aa4e3a6, 31], memory: {0x5e8: 1b69e451}}
    run: hl.swi.pr u#3, [t#4, -6], ->t
    expect: {t: [0x5e8, 24, 25, 26], memory: {0x5e8: a6e3a43a}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x474, s0: 0xbfb2fc1c9b4f0184, memory: {0x468: eff23ff6}}
    run: hl.swi.pr s0, [a0, -3], ->s0
    expect: {s0: 0x468, memory: {0x468: 84014f9b}}
  - name: RegDst is SrcR
    given: {a0: 0x8771c21156051cc8, s0: 0x9f0, memory: {0xa2c: 01af2861}}
    run: hl.swi.pr a0, [s0, 15], ->s0
    expect: {s0: 0xa2c, memory: {0xa2c: c81c0556}}
  - name: one register in every source
    given: {a0: -91, s0: 0x974, memory: {0x998: 2bc3e196}}
    run: hl.swi.pr s0, [s0, 9], ->a0
    expect: {a0: 0x998, memory: {0x998: 74090000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x5e4, a1: -91, memory: {0x5c0: a9d643e9}}
    run: hl.swi.pr zero, [a0, -9], ->a1
    expect: {a1: 0x5c0, memory: {0x5c0: 00000000}}
  - name: SrcR is zero
    given: {a0: 0xf0b36e0e6b5f172c, a1: -91, memory: {0x7c0: 358ae14f}}
    run: hl.swi.pr a0, [zero, 0x1f0], ->a1
    expect: {a1: 0x7c0, memory: {0x7c0: 2c175f6b}}
  - name: RegDst is zero
    given: {a0: 0x73ff641015e35f57, a1: 0x778, memory: {0x750: 63866569}}
    run: hl.swi.pr a0, [a1, -10], ->zero
    expect: {memory: {0x750: 575fe315}}
  - name: RegDst discards
    given: {a0: 0x41e2d17d41a2fd2a, a1: 0x81c, memory: {0x834: 39111301}}
    run: hl.swi.pr a0, [a1, 6], ->discard29
    expect: {memory: {0x834: 2afda241}}
