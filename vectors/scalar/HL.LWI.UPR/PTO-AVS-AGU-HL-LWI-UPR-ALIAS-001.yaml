id: PTO-AVS-AGU-HL-LWI-UPR-ALIAS-001
summary: HL.LWI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.LWI.UPR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8de], u: [28, 29, 30, 31], memory: {0x8d4: b5874133}}
    run: hl.lwi.upr [t#4, -10], ->u, t
    expect: {t: [0x8d4, 24, 25, 26], u: [0x334187b5, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0xaa5, 31], memory: {0xaa8: 35ed852e}}
    run: hl.lwi.upr [u#3, 3], ->t, u
    expect: {t: [0x2e85ed35, 24, 25, 26], u: [0xaa8, 28, 29, 0xaa5]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x8c8, memory: {0x8bc: 55a8fe}}
    run: hl.lwi.upr [s0, -12], ->s0, a0
    expect: {a0: 0x8bc, s0: 0xfea855}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x7ac, memory: {0x7a8: 51cbfc86}}
    run: hl.lwi.upr [s0, -4], ->a0, s0
    expect: {a0: 0xffffffff86fccb51, s0: 0x7a8}
  - name: both results to one register
    given: {a0: 0x9f3, s0: -91, memory: {0x9f4: 1d6f3d56}}
    run: hl.lwi.upr [a0, 1], ->s0, s0
    expect: {s0: 0x9f4}
  - name: both results to one queue
    given: {a0: 0x995, memory: {0x98c: 53f1e962}}
    run: hl.lwi.upr [a0, -9], ->t, t
    expect: {t: [0x98c, 0x62e9f153]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x654: 8b88e70f}}
    run: hl.lwi.upr [zero, 0x654], ->a0, a1
    expect: {a0: 0xfe7888b, a1: 0x654}
  - name: RegDst0 is zero
    given: {a0: 0x997, memory: {0x998: 7533c645}}
    run: hl.lwi.upr [a0, 1], ->zero, a1
    expect: {a1: 0x998}
  - name: RegDst1 discards
    given: {a0: 0x996, memory: {0x994: 1f567986}}
    run: hl.lwi.upr [a0, -2], ->a1, discard29
    expect: {a1: 0xffffffff8679561f}
