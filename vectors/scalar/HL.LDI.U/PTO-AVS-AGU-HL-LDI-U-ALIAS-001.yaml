id: PTO-AVS-AGU-HL-LDI-U-ALIAS-001
summary: HL.LDI.U takes its operands from any register or queue, even one that it writes
instruction: HL.LDI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x9c4, 26, 27], u: [28, 29, 30, 31], memory: {0x9c0: 9151afa6119c02b1}}
    run: hl.ldi.u [t#2, -4], ->u
    expect: {u: [0xb1029c11a6af5191, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x69b, 31], memory: {0x6a0: 1911c60eaec642d2}}
    run: hl.ldi.u [u#3, 5], ->t
    expect: {t: [0xd242c6ae0ec61119, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x95f, memory: {0x960: bd66be7619b6b23b}}
    run: hl.ldi.u [s0, 1], ->s0
    expect: {s0: 0x3bb2b61976be66bd}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x930: 3510789a1c6ca037}}
    run: hl.ldi.u [zero, 0x930], ->a0
    expect: {a0: 0x37a06c1c9a781035}
  - name: RegDst is zero
    given: {a0: 0x4d6, memory: {0x4c8: 3f0a0f5e780c283c}}
    run: hl.ldi.u [a0, -14], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x494, memory: {0x490: a99203e97b5c907f}}
    run: hl.ldi.u [a0, -4], ->discard24
    expect: {}
