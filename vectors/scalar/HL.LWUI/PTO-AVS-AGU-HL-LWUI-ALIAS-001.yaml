id: PTO-AVS-AGU-HL-LWUI-ALIAS-001
summary: HL.LWUI takes its operands from any register or queue, even one that it writes
instruction: HL.LWUI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x9fc, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa38: 1b126ded}}
    run: hl.lwui [t#1, 15], ->u
    expect: {u: [0xed6d121b, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x72c, 30, 31], memory: {0x73c: 2fc067a7}}
    run: hl.lwui [u#2, 4], ->t
    expect: {t: [0xa767c02f, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x8f0, memory: {0x918: eb48680a}}
    run: hl.lwui [s0, 10], ->s0
    expect: {s0: 0xa6848eb}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x6a8: 85269209}}
    run: hl.lwui [zero, 0x1aa], ->a0
    expect: {a0: 0x9922685}
  - name: RegDst is zero
    given: {a0: 0x7a0, memory: {0x764: 25fc47aa}}
    run: hl.lwui [a0, -15], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x82c, memory: {0x804: 1517073d}}
    run: hl.lwui [a0, -10], ->discard24
    expect: {}
