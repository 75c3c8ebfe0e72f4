id: PTO-AVS-AGU-HL-LWI-UPO-ALIAS-001
summary: HL.LWI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.LWI.UPO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x9b8], u: [28, 29, 30, 31], memory: {0x9b8: 79a64430}}
    run: hl.lwi.upo [t#4, -7], ->u, t
    expect: {t: [0x9b1, 24, 25, 26], u: [0x3044a679, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x850, 30, 31], memory: {0x850: 3fd87141}}
    run: hl.lwi.upo [u#2, 8], ->t, u
    expect: {t: [0x4171d83f, 24, 25, 26], u: [0x858, 28, 0x850, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x4c8, memory: {0x4c8: 71a9438e}}
    run: hl.lwi.upo [s0, 9], ->s0, a0
    expect: {a0: 0x4d1, s0: 0xffffffff8e43a971}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x70c, memory: {0x70c: 65a1825a}}
    run: hl.lwi.upo [s0, -15], ->a0, s0
    expect: {a0: 0x5a82a165, s0: 0x6fd}
  - name: both results to one register
    given: {a0: 0xa9c, s0: -91, memory: {0xa9c: 57797e7b}}
    run: hl.lwi.upo [a0, 11], ->s0, s0
    expect: {s0: 0xaa7}
  - name: both results to one queue
    given: {a0: 0x980, memory: {0x980: c135e270}}
    run: hl.lwi.upo [a0, -3], ->t, t
    expect: {t: [0x97d, 0x70e235c1]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x854, memory: {0x854: c1c78ac8}}
    run: hl.lwi.upo [a0, 13], ->zero, a1
    expect: {a1: 0x861}
  - name: RegDst1 discards
    given: {a0: 0x5ac, memory: {0x5ac: 8775b0b5}}
    run: hl.lwi.upo [a0, -5], ->a1, discard26
    expect: {a1: 0xffffffffb5b07587}
