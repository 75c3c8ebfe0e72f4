id: PTO-AVS-AGU-LW-ALIAS-001
summary: LW takes its operands from any register or queue, even one that it writes
instruction: LW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x819], u: [28, -1, 30, 31], memory: {0x818: 13f4f5ee}}
    run: lw [t#4, u#2], ->u
    expect: {u: [0xffffffffeef5f413, 28, -1, 30]}
  - name: U to T
    given: {t: [24, 25, 26, -3], u: [0x4cf, 29, 30, 31], memory: {0x4cc: ed53409c}}
    run: lw [u#1, t#4], ->t
    expect: {t: [0xffffffff9c4053ed, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: -13, s0: 0x72d, memory: {0x720: 49ebad62}}
    run: lw [s0, a0], ->s0
    expect: {s0: 0x62adeb49}
  - name: RegDst is SrcR
    given: {a0: 0x9b8, s0: -4, memory: {0x9b4: 2da1b910}}
    run: lw [a0, s0], ->s0
    expect: {s0: 0x10b9a12d}
  - name: one register in every source
    given: {a0: -91, s0: 0x4a8, memory: {0x950: cbc2d98b}}
    run: lw [s0, s0], ->a0
    expect: {a0: 0xffffffff8bd9c2cb}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x464, a1: -91, memory: {0x464: 75b7de81}}
    run: lw [zero, a0], ->a1
    expect: {a1: 0xffffffff81deb775}
  - name: SrcR is zero
    given: {a0: 0x6b8, a1: -91, memory: {0x6b8: 2be6e787}}
    run: lw [a0, zero], ->a1
    expect: {a1: 0xffffffff87e7e62b}
  - name: RegDst is zero
    given: {a0: 0x9af, a1: 9, memory: {0x9b8: 9f2e3ba0}}
    run: lw [a0, a1], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x7cd, a1: -5, memory: {0x7c8: 1d921c4d}}
    run: lw [a0, a1], ->discard29
    expect: {}
