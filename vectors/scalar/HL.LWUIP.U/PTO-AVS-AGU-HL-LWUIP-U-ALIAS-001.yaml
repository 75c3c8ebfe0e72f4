id: PTO-AVS-AGU-HL-LWUIP-U-ALIAS-001
summary: HL.LWUIP.U takes its operands from any register or queue, even one that it writes
instruction: HL.LWUIP.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x681, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x690: 53a8e7645b7509df}}
    run: hl.lwuip.u [t#1, 15], ->u, t
    expect: {t: [0xdf09755b, 0x681, 25, 26], u: [0x64e7a853, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0xae5, 29, 30, 31], memory: {0xadc: 2181e86e2734eaa7}}
    run: hl.lwuip.u [u#1, -9], ->t, u
    expect: {t: [0x6ee88121, 24, 25, 26], u: [0xa7ea3427, 0xae5, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x4ed, memory: {0x4f4: cdc1085c79691efc}}
    run: hl.lwuip.u [s0, 7], ->s0, a0
    expect: {a0: 0xfc1e6979, s0: 0x5c08c1cd}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x635, memory: {0x62c: 09715d1103edcf91}}
    run: hl.lwuip.u [s0, -9], ->a0, s0
    expect: {a0: 0x115d7109, s0: 0x91cfed03}
  - name: both results to one register
    given: {a0: 0x853, s0: -91, memory: {0x848: 5d236a9abdcc182b}}
    run: hl.lwuip.u [a0, -11], ->s0, s0
    expect: {s0: 0x2b18ccbd}
  - name: both results to one queue
    given: {a0: 0x577, memory: {0x57c: 57fdb1b031280c28}}
    run: hl.lwuip.u [a0, 5], ->t, t
    expect: {t: [0x280c2831, 0xb0b1fd57]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0xa58: 397cba146b956a6a}}
    run: hl.lwuip.u [zero, 0xa58], ->a0, a1
    expect: {a0: 0x14ba7c39, a1: 0x6a6a956b}
  - name: RegDst0 is zero
    given: {a0: 0x917, memory: {0x920: e9627ede851b922e}}
    run: hl.lwuip.u [a0, 9], ->zero, a1
    expect: {a1: 0x2e921b85}
  - name: RegDst1 discards
    given: {a0: 0x9ab, memory: {0x9a4: 45c6497349a1b320}}
    run: hl.lwuip.u [a0, -7], ->a1, discard28
    expect: {a1: 0x7349c645}
