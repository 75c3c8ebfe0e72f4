id: PTO-AVS-AGU-HL-LWI-ALIAS-001
summary: HL.LWI takes its operands from any register or queue, even one that it writes
instruction: HL.LWI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x858, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x870: 2b3548b2}}
    run: hl.lwi [t#1, 6], ->u
    expect: {u: [0xffffffffb248352b, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x8ac, 30, 31], memory: {0x8cc: 659b2217}}
    run: hl.lwi [u#2, 8], ->t
    expect: {t: [0x17229b65, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x920, memory: {0x914: e3ef6dd0}}
    run: hl.lwi [s0, -3], ->s0
    expect: {s0: 0xffffffffd06defe3}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x8b0: e94ee7ab}}
    run: hl.lwi [zero, 0x22c], ->a0
    expect: {a0: 0xffffffffabe74ee9}
  - name: RegDst is zero
    given: {a0: 0x874, memory: {0x868: 63773293}}
    run: hl.lwi [a0, -3], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x818, memory: {0x7ec: 475282cc}}
    run: hl.lwi [a0, -11], ->discard26
    expect: {}
