id: PTO-AVS-AGU-HL-LDI-UPR-ALIAS-001
summary: HL.LDI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.LDI.UPR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x77b, 27], u: [28, 29, 30, 31], memory: {0x770: 8b37d8959f47052c}}
    run: hl.ldi.upr [t#3, -11], ->u, t
    expect: {t: [0x770, 24, 25, 0x77b], u: [0x2c05479f95d8378b, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x8d7, 31], memory: {0x8d8: 8b5790dfcc531edd}}
    run: hl.ldi.upr [u#3, 1], ->t, u
    expect: {t: [0xdd1e53ccdf90578b, 24, 25, 26], u: [0x8d8, 28, 29, 0x8d7]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x6c4, memory: {0x6b8: e33f03916f67e474}}
    run: hl.ldi.upr [s0, -12], ->s0, a0
    expect: {a0: 0x6b8, s0: 0x74e4676f91033fe3}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x84f, memory: {0x848: a3320421735482fb}}
    run: hl.ldi.upr [s0, -7], ->a0, s0
    expect: {a0: 0xfb825473210432a3, s0: 0x848}
  - name: both results to one register
    given: {a0: 0x66b, s0: -91, memory: {0x678: ad5c93ddc9b0f064}}
    run: hl.ldi.upr [a0, 13], ->s0, s0
    expect: {s0: 0x678}
  - name: both results to one queue
    given: {a0: 0x9be, memory: {0x9c0: dd677f610fb39a01}}
    run: hl.ldi.upr [a0, 2], ->t, t
    expect: {t: [0x9c0, 0x19ab30f617f67dd]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x950: 0b8678b77bbc34a2}}
    run: hl.ldi.upr [zero, 0x950], ->a0, a1
    expect: {a0: 0xa234bc7bb778860b, a1: 0x950}
  - name: RegDst0 is zero
    given: {a0: 0x6a5, memory: {0x698: ddd935dfd49c6d01}}
    run: hl.ldi.upr [a0, -13], ->zero, a1
    expect: {a1: 0x698}
  - name: RegDst1 discards
    given: {a0: 0x5e5, memory: {0x5e0: afd47b700cabe603}}
    run: hl.ldi.upr [a0, -5], ->a1, discard29
    expect: {a1: 0x3e6ab0c707bd4af}
