id: PTO-AVS-AGU-HL-SHIP-U-ALIAS-001
summary: HL.SHIP.U takes its operands from any register or queue, even one that it writes
instruction: HL.SHIP.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [0x6d3039686de46b96, 25, 0x93d, 27], u: [28, 0x8148a45434fecb25, 30, 31], memory: {0x932: c3ccf5a9}}
    run: hl.ship.u t#1, u#2, [t#3, -11]
    expect: {memory: {0x932: 966b25cb}}
  - name: full queues, U first
    given: {t: [0x171f063465aa1863, 25, 26, 27], u: [28, 0x26e81fba50317ddc, 0x96d, 31], memory: {0x96a: 7590914d}}
    run: hl.ship.u u#2, t#1, [u#3, -3]
    expect: {memory: {0x96a: dc7d6318}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x4b9, memory: {0x4c0: 798acba6}}
    run: hl.ship.u s0, s0, [s0, 7]
    expect: {memory: {0x4c0: b904b904}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x6e0c33030ce314a0, a1: 0x6a9, memory: {0x6a4: f54287f3}}
    run: hl.ship.u zero, a0, [a1, -5]
    expect: {memory: {0x6a4: 0000a014}}
  - name: SrcD1 is zero
    given: {a0: 0xbc9b6152b723b343, a1: 0x671, memory: {0x674: 7163b3b8}}
    run: hl.ship.u a0, zero, [a1, 3]
    expect: {memory: {0x674: 43b30000}}
  - name: SrcR is zero
    given: {a0: 0x3b99f75da48826bd, a1: 0x1562f431c14b3bf6, memory: {0x832: 89b8312e}}
    run: hl.ship.u a0, a1, [zero, 0x832]
    expect: {memory: {0x832: bd26f63b}}
