id: PTO-AVS-AGU-HL-SWI-UPO-ALIAS-001
summary: HL.SWI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.SWI.UPO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x827e5094ecf6db5a], u: [28, 29, 0x474, 31], memory: {0x474: 438beb36}}
    run: hl.swi.upo t#4, [u#3, -1], ->u
    expect: {u: [0x473, 28, 29, 0x474], memory: {0x474: 5adbf6ec}}
  - name: U to T
    given: {t: [24, 25, 26, 0x5d8], u: [28, 29, 0x34cb026bc9efafe1, 31], memory: {0x5d8: 6dd1e39b}}
    run: hl.swi.upo u#3, [t#4, -4], ->t
    expect: {t: [0x5d4, 24, 25, 26], memory: {0x5d8: e1afefc9}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xa04, s0: 0x1c8d59654c197be9, memory: {0xa04: 9937593f}}
    run: hl.swi.upo s0, [a0, 15], ->s0
    expect: {s0: 0xa13, memory: {0xa04: e97b194c}}
  - name: RegDst is SrcR
    given: {a0: 0xcb7a246b83537e2a, s0: 0x938, memory: {0x938: 7d4ae7e3}}
    run: hl.swi.upo a0, [s0, -4], ->s0
    expect: {s0: 0x934, memory: {0x938: 2a7e5383}}
  - name: one register in every source
    given: {a0: -91, s0: 0x810, memory: {0x810: eb70df96}}
    run: hl.swi.upo s0, [s0, 7], ->a0
    expect: {a0: 0x817, memory: {0x810: 10080000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x4c4, a1: -91, memory: {0x4c4: 5b015b80}}
    run: hl.swi.upo zero, [a0, 6], ->a1
    expect: {a1: 0x4ca, memory: {0x4c4: 00000000}}
  - name: RegDst is zero
    given: {a0: 0xb772340bd60c4b09, a1: 0x8f8, memory: {0x8f8: e3055865}}
    run: hl.swi.upo a0, [a1, -9], ->zero
    expect: {memory: {0x8f8: 094b0cd6}}
  - name: RegDst discards
    given: {a0: 0x78a021ecc8a920c4, a1: 0x628, memory: {0x628: 2101239d}}
    run: hl.swi.upo a0, [a1, 4], ->discard28
    expect: {memory: {0x628: c420a9c8}}
