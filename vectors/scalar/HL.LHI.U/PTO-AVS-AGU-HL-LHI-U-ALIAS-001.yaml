id: PTO-AVS-AGU-HL-LHI-U-ALIAS-001
summary: HL.LHI.U takes its operands from any register or queue, even one that it writes
instruction: HL.LHI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xa3a, 27], u: [28, 29, 30, 31], memory: {0xa3c: b90d}}
    run: hl.lhi.u [t#3, 2], ->u
    expect: {u: [0xdb9, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x987, 31], memory: {0x984: a9b9}}
    run: hl.lhi.u [u#3, -3], ->t
    expect: {t: [0xffffffffffffb9a9, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x911, memory: {0x912: 991c}}
    run: hl.lhi.u [s0, 1], ->s0
    expect: {s0: 0x1c99}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x9f8: a38d}}
    run: hl.lhi.u [zero, 0x9f8], ->a0
    expect: {a0: 0xffffffffffff8da3}
  - name: RegDst is zero
    given: {a0: 0x9bb, memory: {0x9c6: fd96}}
    run: hl.lhi.u [a0, 11], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x613, memory: {0x606: 555f}}
    run: hl.lhi.u [a0, -13], ->discard25
    expect: {}
