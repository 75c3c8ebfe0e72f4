id: PTO-AVS-AGU-HL-LDI-ALIAS-001
summary: HL.LDI takes its operands from any register or queue, even one that it writes
instruction: HL.LDI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x818, 27], u: [28, 29, 30, 31], memory: {0x7a0: 5b87eca941ef642f}}
    run: hl.ldi [t#3, -15], ->u
    expect: {u: [0x2f64ef41a9ec875b, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x838, 31], memory: {0x860: b9d611222339653b}}
    run: hl.ldi [u#3, 5], ->t
    expect: {t: [0x3b6539232211d6b9, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0xaf8, memory: {0xaa8: b93045d46acf0bb8}}
    run: hl.ldi [s0, -10], ->s0
    expect: {s0: 0xb80bcf6ad44530b9}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x4c0: 170de306450bf60f}}
    run: hl.ldi [zero, 152], ->a0
    expect: {a0: 0xff60b4506e30d17}
  - name: RegDst is zero
    given: {a0: 0x600, memory: {0x5d8: d105610bc349d228}}
    run: hl.ldi [a0, -5], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x728, memory: {0x6c0: fde44c10d6eb20ea}}
    run: hl.ldi [a0, -13], ->discard28
    expect: {}
