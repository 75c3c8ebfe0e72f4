id: PTO-AVS-AGU-LD-ALIAS-001
summary: LD takes its operands from any register or queue, even one that it writes
instruction: LD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x929], u: [28, 29, 30, 7], memory: {0x930: 1da0b0ef245f2742}}
    run: ld [t#4, u#4], ->u
    expect: {u: [0x42275f24efb0a01d, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 8], u: [28, 29, 30, 0xa08], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa10: 4d2a054efb562e5d}}
    run: ld [u#4, t#4], ->t
    expect: {t: [0x5d2e56fb4e052a4d, 24, 25, 26]}
  - name: U to U
    given: {u: [0x79c, 4], memory: {0x7a0: 4f20e517d9f3f6a9}}
    run: ld [u#1, u#2], ->u
    expect: {u: [0xa9f6f3d917e5204f, 0x79c, 4]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 5, x3: 0x48b, memory: {0x490: 9bf42d373fd771}}
    run: ld [x3, a0], ->x3
    expect: {x3: 0x71d73f372df49b}
  - name: RegDst is SrcR
    given: {a0: 0x728, x3: -8, memory: {0x720: 0fe0433205144b27}}
    run: ld [a0, x3], ->x3
    expect: {x3: 0x274b14053243e00f}
  - name: one register in every source
    given: {a0: -91, x3: 0x2f8, memory: {0x5f0: 28e99bc479511a17}}
    run: ld [x3, x3], ->a0
    expect: {a0: 0x171a5179c49be928}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x908, a1: -91, memory: {0x908: f3bef1539fcb7687}}
    run: ld [zero, a0], ->a1
    expect: {a1: 0x8776cb9f53f1bef3}
  - name: SrcR is zero
    given: {a0: 0xa00, a1: -91, memory: {0xa00: c594e93fd6d51d85}}
    run: ld [a0, zero], ->a1
    expect: {a1: 0x851dd5d63fe994c5}
  - name: RegDst is zero
    given: {a0: 0x65e, a1: 10, memory: {0x668: c1d53b854e267f9f}}
    run: ld [a0, a1], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x9a6, a1: -6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9a0: 6da176f1d02c8cb5}}
    run: |
      ld [a0, a1], ->discard29
      ld [a0, a1], ->discard25
      ld [a0, a1], ->discard24
      ld [a0, a1], ->discard26
      ld [a0, a1], ->discard27
      ld [a0, a1], ->discard28
    expect: {}
