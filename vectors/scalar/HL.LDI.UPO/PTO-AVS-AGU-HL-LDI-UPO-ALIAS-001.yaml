id: PTO-AVS-AGU-HL-LDI-UPO-ALIAS-001
summary: HL.LDI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.LDI.UPO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x9a0, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9a0: 17f1b613f3ca34d8}}
    run: hl.ldi.upo [t#1, 15], ->u, t
    expect: {t: [0x9af, 0x9a0, 25, 26], u: [0xd834caf313b6f117, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x850, 30, 31], memory: {0x850: 51bea8c827b9f38e}}
    run: hl.ldi.upo [u#2, -14], ->t, u
    expect: {t: [0x8ef3b927c8a8be51, 24, 25, 26], u: [0x842, 28, 0x850, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x958, memory: {0x958: 2b5e5de655b3440c}}
    run: hl.ldi.upo [s0, 12], ->s0, a0
    expect: {a0: 0x964, s0: 0xc44b355e65d5e2b}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0xae0, memory: {0xae0: 6fc78c32dbc9631d}}
    run: hl.ldi.upo [s0, -12], ->a0, s0
    expect: {a0: 0x1d63c9db328cc76f, s0: 0xad4}
  - name: both results to one register
    given: {a0: 0x8a0, s0: -91, memory: {0x8a0: 8319c2ae847322c7}}
    run: hl.ldi.upo [a0, 1], ->s0, s0
    expect: {s0: 0x8a1}
  - name: both results to one queue
    given: {a0: 0xa80, memory: {0xa80: e990c0d56afec3db}}
    run: hl.ldi.upo [a0, -13], ->t, t
    expect: {t: [0xa73, 0xdbc3fe6ad5c090e9]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x7f0, memory: {0x7f0: 4bdbcdcbeabf26c2}}
    run: hl.ldi.upo [a0, -4], ->zero, a1
    expect: {a1: 0x7ec}
  - name: RegDst1 discards
    given: {a0: 0xa18, memory: {0xa18: 03b31d80bdc2a54f}}
    run: hl.ldi.upo [a0, -6], ->a1, discard24
    expect: {a1: 0x4fa5c2bd801db303}
