id: PTO-AVS-AGU-HL-LWI-U-ALIAS-001
summary: HL.LWI.U takes its operands from any register or queue, even one that it writes
instruction: HL.LWI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6ce], u: [28, 29, 30, 31], memory: {0x6d8: d54c4d94}}
    run: hl.lwi.u [t#4, 10], ->u
    expect: {u: [0xffffffff944d4cd5, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x5dc, 30, 31], memory: {0x5d8: e5cbaceb}}
    run: hl.lwi.u [u#2, -4], ->t
    expect: {t: [0xffffffffebaccbe5, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0xa29, memory: {0xa24: bb9c9946}}
    run: hl.lwi.u [s0, -5], ->s0
    expect: {s0: 0x46999cbb}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x638: 4f104fc4}}
    run: hl.lwi.u [zero, 0x638], ->a0
    expect: {a0: 0xffffffffc44f104f}
  - name: RegDst is zero
    given: {a0: 0x459, memory: {0x460: d395a2ce}}
    run: hl.lwi.u [a0, 7], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x75c, memory: {0x758: 8b74c3be}}
    run: hl.lwi.u [a0, -4], ->discard26
    expect: {}
