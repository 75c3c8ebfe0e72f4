id: PTO-AVS-AGU-HL-LWUP-ALIAS-001
summary: HL.LWUP takes its operands from any register or queue, even one that it writes
instruction: HL.LWUP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x74b, 25, 26, 27], u: [28, 29, 30, -11], memory: {0x740: 3b7c84829dfe47a3}}
    run: hl.lwup [t#1, u#4], ->u, t
    expect: {t: [0xa347fe9d, 0x74b, 25, 26], u: [0x82847c3b, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 5], u: [0x547, 29, 30, 31], memory: {0x54c: 5370203905f2a869}}
    run: hl.lwup [u#1, t#4], ->t, u
    expect: {t: [0x39207053, 24, 25, 26], u: [0x69a8f205, 0x547, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 4, a1: -91, s0: 0x4bc, memory: {0x4c0: 3f7ad3ba2b3e177a}}
    run: hl.lwup [s0, a0], ->s0, a1
    expect: {a1: 0x7a173e2b, s0: 0xbad37a3f}
  - name: RegDst1 is SrcR
    given: {a0: 0x9fc, a1: -91, s0: -12, memory: {0x9f0: f10c759923a5db34}}
    run: hl.lwup [a0, s0], ->a1, s0
    expect: {a1: 0x99750cf1, s0: 0x34dba523}
  - name: RegDst1 is SrcL
    given: {a0: 1, a1: -91, s0: 0xa17, memory: {0xa18: 75da28d6777bf386}}
    run: hl.lwup [s0, a0], ->a1, s0
    expect: {a1: 0xd628da75, s0: 0x86f37b77}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x460, memory: {0x8c0: c9f25406f42124b7}}
    run: hl.lwup [s0, s0], ->a0, a1
    expect: {a0: 0x654f2c9, a1: 0xb72421f4}
  - name: both results to one register
    given: {a0: 0xa66, a1: -14, s0: -91, memory: {0xa58: 71482a24fb39d061}}
    run: hl.lwup [a0, a1], ->s0, s0
    expect: {s0: 0x61d039fb}
  - name: both results to one queue
    given: {a0: 0x5fd, a1: -1, memory: {0x5fc: 17af5fdcc1935f75}}
    run: hl.lwup [a0, a1], ->t, t
    expect: {t: [0x755f93c1, 0xdc5faf17]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x7ac, a1: -91, memory: {0x7ac: c5811d1115cc2382}}
    run: hl.lwup [zero, a0], ->a1, a2
    expect: {a1: 0x111d81c5, a2: 0x8223cc15}
  - name: SrcR is zero
    given: {a0: 0x55c, a1: -91, memory: {0x55c: 956c016cdf7a3fcf}}
    run: hl.lwup [a0, zero], ->a1, a2
    expect: {a1: 0x6c016c95, a2: 0xcf3f7adf}
  - name: RegDst0 is zero
    given: {a0: 0xafb, a1: -7, memory: {0xaf4: b359721d27dd788f}}
    run: hl.lwup [a0, a1], ->zero, a2
    expect: {a2: 0x8f78dd27}
  - name: RegDst1 discards
    given: {a0: 0x56f, a1: 13, memory: {0x57c: 95750e6c3b994b0c}}
    run: hl.lwup [a0, a1], ->a2, discard27
    expect: {a2: 0x6c0e7595}
