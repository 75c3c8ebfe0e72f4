id: PTO-AVS-AGU-HL-LBUI-ALIAS-001
summary: HL.LBUI takes its operands from any register or queue, even one that it writes
instruction: HL.LBUI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xa8b, 27], u: [28, 29, 30, 31], memory: {0xa92: d1}}
    run: hl.lbui [t#3, 7], ->u
    expect: {u: [0xd1, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x686, 30, 31], memory: {0x68d: 19}}
    run: hl.lbui [u#2, 7], ->t
    expect: {t: [25, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x7ee, memory: {0x7f0: 23}}
    run: hl.lbui [s0, 2], ->s0
    expect: {s0: 35}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0xaed: 27}}
    run: hl.lbui [zero, 0xaed], ->a0
    expect: {a0: 39}
  - name: RegDst is zero
    given: {a0: 0x469, memory: {0x462: 13}}
    run: hl.lbui [a0, -7], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x8ae, memory: {0x8a8: 97}}
    run: hl.lbui [a0, -6], ->discard24
    expect: {}
