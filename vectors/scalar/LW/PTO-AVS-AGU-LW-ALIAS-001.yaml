id: PTO-AVS-AGU-LW-ALIAS-001
summary: LW takes its operands from any register or queue, even one that it writes
instruction: LW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x819], u: [28, 29, 30, -1], memory: {0x818: 13f4f5ee}}
    run: lw [t#4, u#4], ->u
    expect: {u: [0xffffffffeef5f413, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, -3], u: [28, 29, 30, 0x4cf], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x4cc: ed53409c}}
    run: lw [u#4, t#4], ->t
    expect: {t: [0xffffffff9c4053ed, 24, 25, 26]}
  - name: U to U
    given: {u: [0x72d, -13], memory: {0x720: 49ebad62}}
    run: lw [u#1, u#2], ->u
    expect: {u: [0x62adeb49, 0x72d, -13]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: -4, x3: 0x9b8, memory: {0x9b4: 2da1b910}}
    run: lw [x3, a0], ->x3
    expect: {x3: 0x10b9a12d}
  - name: RegDst is SrcR
    given: {a0: 0x950, x3: 12, memory: {0x95c: ef3ad804}}
    run: lw [a0, x3], ->x3
    expect: {x3: 0x4d83aef}
  - name: one register in every source
    given: {a0: -91, x3: 0x468, memory: {0x8d0: e0e752a6}}
    run: lw [x3, x3], ->a0
    expect: {a0: 0xffffffffa652e7e0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6bc, a1: -91, memory: {0x6bc: b5c065cc}}
    run: lw [zero, a0], ->a1
    expect: {a1: 0xffffffffcc65c0b5}
  - name: SrcR is zero
    given: {a0: 0x640, a1: -91, memory: {0x640: 4718be8e}}
    run: lw [a0, zero], ->a1
    expect: {a1: 0xffffffff8ebe1847}
  - name: RegDst is zero
    given: {a0: 0x9af, a1: 9, memory: {0x9b8: 9f2e3ba0}}
    run: lw [a0, a1], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xa29, a1: -9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa20: 676a49e6}}
    run: |
      lw [a0, a1], ->discard27
      lw [a0, a1], ->discard25
      lw [a0, a1], ->discard26
      lw [a0, a1], ->discard28
      lw [a0, a1], ->discard24
      lw [a0, a1], ->discard29
    expect: {}
