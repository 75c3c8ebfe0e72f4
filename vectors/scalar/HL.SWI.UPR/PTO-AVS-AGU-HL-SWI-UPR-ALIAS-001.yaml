id: PTO-AVS-AGU-HL-SWI-UPR-ALIAS-001
summary: HL.SWI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.SWI.UPR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x5f5904ffa3cfb921, 26, 27], u: [28, 29, 30, 0x577], memory: {0x57c: 1f2867da}}
    run: hl.swi.upr t#2, [u#4, 5], ->u
    expect: {u: [0x57c, 28, 29, 30], memory: {0x57c: 21b9cfa3}}
  - name: U to T
    given: {t: [0x602, 25, 26, 27], u: [28, 0xacfc5606523178ba, 30, 31], memory: {0x600: 8182a91b}}
    run: hl.swi.upr u#2, [t#1, -2], ->t
    expect: {t: [0x600, 0x602, 25, 26], memory: {0x600: ba783152}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x679, s0: 0xb799017f82d3677a, memory: {0x674: 8f3ce010}}
    run: hl.swi.upr s0, [a0, -5], ->s0
    expect: {s0: 0x674, memory: {0x674: 7a67d382}}
  - name: RegDst is SrcR
    given: {a0: 0xe58b31db0d2ef065, s0: 0x49e, memory: {0x4a0: 5d583329}}
    run: hl.swi.upr a0, [s0, 2], ->s0
    expect: {s0: 0x4a0, memory: {0x4a0: 65f02e0d}}
  - name: one register in every source
    given: {a0: -91, s0: 0x521, memory: {0x530: 3d081591}}
    run: hl.swi.upr s0, [s0, 15], ->a0
    expect: {a0: 0x530, memory: {0x530: 21050000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x619, a1: -91, memory: {0x610: b1025aa9}}
    run: hl.swi.upr zero, [a0, -9], ->a1
    expect: {a1: 0x610, memory: {0x610: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x58fc145320d9ca1, a1: -91, memory: {0x5a0: d30389e9}}
    run: hl.swi.upr a0, [zero, 0x5a0], ->a1
    expect: {a1: 0x5a0, memory: {0x5a0: a19c0d32}}
  - name: RegDst is zero
    given: {a0: 0xd649b3830b9d72dd, a1: 0x82d, memory: {0x828: 67046002}}
    run: hl.swi.upr a0, [a1, -5], ->zero
    expect: {memory: {0x828: dd729d0b}}
  - name: RegDst discards
    given: {a0: 0xcc66279294665f20, a1: 0x745, memory: {0x754: 634e25a8}}
    run: hl.swi.upr a0, [a1, 15], ->discard26
    expect: {memory: {0x754: 205f6694}}
