id: PTO-AVS-AGU-LDI-ALIAS-001
summary: LDI takes its operands from any register or queue, even one that it writes
instruction: LDI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6c0], u: [28, 29, 30, 31], memory: {0x698: 2f6312ef4044dc0c}}
    run: ldi [t#4, -5], ->u
    expect: {u: [0xcdc4440ef12632f, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x7f0, 31], memory: {0x868: 2be79a47021fc8c5}}
    run: ldi [u#3, 15], ->t
    expect: {t: [0xc5c81f02479ae72b, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x668, memory: {0x628: 1fb2965d1a65c108}}
    run: ldi [s0, -8], ->s0
    expect: {s0: 0x8c1651a5d96b21f}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x908: 67eab24c5741e395}}
    run: ldi [zero, 0x121], ->a0
    expect: {a0: 0x95e341574cb2ea67}
  - name: RegDst is zero
    given: {a0: 0x4a8, memory: {0x478: 47a5be9b83155546}}
    run: ldi [a0, -6], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xa30, memory: {0xa20: 8f0d2e9d4b6636c2}}
    run: ldi [a0, -2], ->discard29
    expect: {}
