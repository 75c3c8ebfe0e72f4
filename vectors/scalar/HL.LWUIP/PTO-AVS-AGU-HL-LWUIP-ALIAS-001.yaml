id: PTO-AVS-AGU-HL-LWUIP-ALIAS-001
summary: HL.LWUIP takes its operands from any register or queue, even one that it writes
instruction: HL.LWUIP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x660, 27], u: [28, 29, 30, 31], memory: {0x678: 5f0aaab4c75b818c}}
    run: hl.lwuip [t#3, 6], ->u, t
    expect: {t: [0x8c815bc7, 24, 25, 0x660], u: [0xb4aa0a5f, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x5e4], memory: {0x618: 196d403da567f5c0}}
    run: hl.lwuip [u#4, 13], ->t, u
    expect: {t: [0x3d406d19, 24, 25, 26], u: [0xc0f567a5, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0xa00, memory: {0x9c8: db066eaf1f1ee674}}
    run: hl.lwuip [s0, -14], ->s0, a0
    expect: {a0: 0x74e61e1f, s0: 0xaf6e06db}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x9f8, memory: {0xa04: aff4e9e37f3e12d0}}
    run: hl.lwuip [s0, 3], ->a0, s0
    expect: {a0: 0xe3e9f4af, s0: 0xd0123e7f}
  - name: both results to one register
    given: {a0: 0x978, s0: -91, memory: {0x98c: 5d70e9bfa1369941}}
    run: hl.lwuip [a0, 5], ->s0, s0
    expect: {s0: 0x419936a1}
  - name: both results to one queue
    given: {a0: 0x95c, memory: {0x98c: fd7301bef3258191}}
    run: hl.lwuip [a0, 12], ->t, t
    expect: {t: [0x918125f3, 0xbe0173fd]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x8c8: 771227477310eabb}}
    run: hl.lwuip [zero, 0x232], ->a0, a1
    expect: {a0: 0x47271277, a1: 0xbbea1073}
  - name: RegDst0 is zero
    given: {a0: 0x5f8, memory: {0x5d8: 5b46984a132214be}}
    run: hl.lwuip [a0, -8], ->zero, a1
    expect: {a1: 0xbe142213}
  - name: RegDst1 discards
    given: {a0: 0x5a4, memory: {0x598: 23004a783111b731}}
    run: hl.lwuip [a0, -3], ->a1, discard27
    expect: {a1: 0x784a0023}
