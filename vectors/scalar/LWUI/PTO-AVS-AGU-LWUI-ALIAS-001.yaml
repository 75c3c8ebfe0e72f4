id: PTO-AVS-AGU-LWUI-ALIAS-001
summary: LWUI takes its operands from any register or queue, even one that it writes
instruction: LWUI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x650, 26, 27], u: [28, 29, 30, 31], memory: {0x658: 0b339166}}
    run: lwui [t#2, 2], ->u
    expect: {u: [0x6691330b, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x9f4, 29, 30, 31], memory: {0x9cc: d72ac561}}
    run: lwui [u#1, -10], ->t
    expect: {t: [0x61c52ad7, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x8e8, memory: {0x908: a56d2e55}}
    run: lwui [s0, 8], ->s0
    expect: {s0: 0x552e6da5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x718: 83e8651e}}
    run: lwui [zero, 0x1c6], ->a0
    expect: {a0: 0x1e65e883}
  - name: RegDst is zero
    given: {a0: 0x9b8, memory: {0x980: 07050354}}
    run: lwui [a0, -14], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x7d0, memory: {0x7b8: 6dfad4a1}}
    run: lwui [a0, -6], ->discard24
    expect: {}
