id: PTO-AVS-AGU-LH-ALIAS-001
summary: LH takes its operands from any register or queue, even one that it writes
instruction: LH
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x74a], u: [28, 29, 30, -2], memory: {0x748: 47e3}}
    run: lh [t#4, u#4], ->u
    expect: {u: [0xffffffffffffe347, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 14], u: [28, 29, 30, 0x474], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x482: 4516}}
    run: lh [u#4, t#4], ->t
    expect: {t: [0x1645, 24, 25, 26]}
  - name: U to U
    given: {u: [0x67e, 10], memory: {0x688: f1e0}}
    run: lh [u#1, u#2], ->u
    expect: {u: [0xffffffffffffe0f1, 0x67e, 10]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 15, x3: 0x8bd, memory: {0x8cc: e9fb}}
    run: lh [x3, a0], ->x3
    expect: {x3: 0xfffffffffffffbe9}
  - name: RegDst is SrcR
    given: {a0: 0x68a, x3: -14, memory: {0x67c: ebe3}}
    run: lh [a0, x3], ->x3
    expect: {x3: 0xffffffffffffe3eb}
  - name: one register in every source
    given: {a0: -91, x3: 0x240, memory: {0x480: 18fa}}
    run: lh [x3, x3], ->a0
    expect: {a0: 0xfffffffffffffa18}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xaf2, a1: -91, memory: {0xaf2: 8b5e}}
    run: lh [zero, a0], ->a1
    expect: {a1: 0x5e8b}
  - name: SrcR is zero
    given: {a0: 0x656, a1: -91, memory: {0x656: c36f}}
    run: lh [a0, zero], ->a1
    expect: {a1: 0x6fc3}
  - name: RegDst is zero
    given: {a0: 0xa02, a1: -2, memory: {0xa00: 0bab}}
    run: lh [a0, a1], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xab3, a1: -3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xab0: b5a4}}
    run: |
      lh [a0, a1], ->discard29
      lh [a0, a1], ->discard24
      lh [a0, a1], ->discard25
      lh [a0, a1], ->discard26
      lh [a0, a1], ->discard28
      lh [a0, a1], ->discard27
    expect: {}
