id: PTO-AVS-AGU-HL-LHUIP-U-ALIAS-001
summary: HL.LHUIP.U takes its operands from any register or queue, even one that it writes
instruction: HL.LHUIP.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x8e8, 26, 27], u: [28, 29, 30, 31], memory: {0x8ee: 09d80992}}
    run: hl.lhuip.u [t#2, 6], ->u, t
    expect: {t: [0x9209, 24, 0x8e8, 26], u: [0xd809, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x53e], memory: {0x54a: 65d82bcf}}
    run: hl.lhuip.u [u#4, 12], ->t, u
    expect: {t: [0xd865, 24, 25, 26], u: [0xcf2b, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x67a, memory: {0x67c: 85df3798}}
    run: hl.lhuip.u [s0, 2], ->s0, a0
    expect: {a0: 0x9837, s0: 0xdf85}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x6dc, memory: {0x6e0: 9d9ae5d1}}
    run: hl.lhuip.u [s0, 4], ->a0, s0
    expect: {a0: 0x9a9d, s0: 0xd1e5}
  - name: both results to one register
    given: {a0: 0x74c, s0: -91, memory: {0x748: c58205cc}}
    run: hl.lhuip.u [a0, -4], ->s0, s0
    expect: {s0: 0xcc05}
  - name: both results to one queue
    given: {a0: 0x46c, memory: {0x478: 59c45bdc}}
    run: hl.lhuip.u [a0, 12], ->t, t
    expect: {t: [0xdc5b, 0xc459]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x70a: 83d4c769}}
    run: hl.lhuip.u [zero, 0x70a], ->a0, a1
    expect: {a0: 0xd483, a1: 0x69c7}
  - name: RegDst0 is zero
    given: {a0: 0xae4, memory: {0xada: f1887581}}
    run: hl.lhuip.u [a0, -10], ->zero, a1
    expect: {a1: 0x8175}
  - name: RegDst1 discards
    given: {a0: 0x5ad, memory: {0x5aa: 2371c5ee}}
    run: hl.lhuip.u [a0, -3], ->a1, discard26
    expect: {a1: 0x7123}
