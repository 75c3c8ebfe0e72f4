id: PTO-AVS-AGU-HL-SW-UPO-ALIAS-001
summary: HL.SW.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.SW.UPO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x50e0ad64b44b054c, -14, 27], u: [28, 29, 30, 0x890], memory: {0x890: bd0c7eb0}}
    run: hl.sw.upo t#2, [u#4, t#3], ->u
    expect: {u: [0x882, 28, 29, 30], memory: {0x890: 4c054bb4}}
  - name: U to T
    given: {t: [0x548, 25, 26, 27], u: [28, 0x49d6c7c1b2af63ec, 30, -10], memory: {0x548: 05057e5b}}
    run: hl.sw.upo u#2, [t#1, u#4], ->t
    expect: {t: [0x53e, 0x548, 25, 26], memory: {0x548: ec63afb2}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x870, a1: -15, s0: 0x22bd4277378b20ee, memory: {0x870: 5f40a71a}}
    run: hl.sw.upo s0, [a0, a1], ->s0
    expect: {s0: 0x861, memory: {0x870: ee208b37}}
  - name: RegDst is SrcL
    given: {a0: 0x7c635ce4214eb470, a1: -1, s0: 0x838, memory: {0x838: 9df5884f}}
    run: hl.sw.upo a0, [s0, a1], ->s0
    expect: {s0: 0x837, memory: {0x838: 70b44e21}}
  - name: RegDst is SrcR
    given: {a0: 0x831666a1cebc694a, a1: 0x894, s0: -15, memory: {0x894: 49a4eed7}}
    run: hl.sw.upo a0, [a1, s0], ->s0
    expect: {s0: 0x885, memory: {0x894: 4a69bcce}}
  - name: one register in every source
    given: {a0: -91, s0: 0x608, memory: {0x608: 1f8b228b}}
    run: hl.sw.upo s0, [s0, s0], ->a0
    expect: {a0: 0xc10, memory: {0x608: 08060000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x930, a1: 7, a2: -91, memory: {0x930: 1178b92c}}
    run: hl.sw.upo zero, [a0, a1], ->a2
    expect: {a2: 0x937, memory: {0x930: 00000000}}
  - name: SrcR is zero
    given: {a0: 0xd632a488fb9cbc2d, a1: 0x4ec, a2: -91, memory: {0x4ec: 13765119}}
    run: hl.sw.upo a0, [a1, zero], ->a2
    expect: {a2: 0x4ec, memory: {0x4ec: 2dbc9cfb}}
  - name: RegDst is zero
    given: {a0: 0x425f53d69d2b902e, a1: 0x770, a2: 15, memory: {0x770: 65bb733e}}
    run: hl.sw.upo a0, [a1, a2], ->zero
    expect: {memory: {0x770: 2e902b9d}}
  - name: RegDst discards
    given: {a0: 0xef981385881be537, a1: 0x778, a2: 2, memory: {0x778: c91036c4}}
    run: hl.sw.upo a0, [a1, a2], ->discard25
    expect: {memory: {0x778: 37e51b88}}
