id: PTO-AVS-AGU-LHU-ALIAS-001
summary: LHU takes its operands from any register or queue, even one that it writes
instruction: LHU
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x80c], u: [28, 29, 30, 14], memory: {0x81a: 7d78}}
    run: lhu [t#4, u#4], ->u
    expect: {u: [0x787d, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 12], u: [28, 29, 30, 0xad6], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xae2: a54d}}
    run: lhu [u#4, t#4], ->t
    expect: {t: [0x4da5, 24, 25, 26]}
  - name: U to U
    given: {u: [0x574, -2], memory: {0x572: 93f8}}
    run: lhu [u#1, u#2], ->u
    expect: {u: [0xf893, 0x574, -2]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 14, x3: 0x89a, memory: {0x8a8: 510c}}
    run: lhu [x3, a0], ->x3
    expect: {x3: 0xc51}
  - name: RegDst is SrcR
    given: {a0: 0x8e7, x3: -5, memory: {0x8e2: 1f6d}}
    run: lhu [a0, x3], ->x3
    expect: {x3: 0x6d1f}
  - name: one register in every source
    given: {a0: -91, x3: 0x438, memory: {0x870: 3370}}
    run: lhu [x3, x3], ->a0
    expect: {a0: 0x7033}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6ee, a1: -91, memory: {0x6ee: 3f79}}
    run: lhu [zero, a0], ->a1
    expect: {a1: 0x793f}
  - name: SrcR is zero
    given: {a0: 0x592, a1: -91, memory: {0x592: 05b2}}
    run: lhu [a0, zero], ->a1
    expect: {a1: 0xb205}
  - name: RegDst is zero
    given: {a0: 0x4e9, a1: -9, memory: {0x4e0: 315e}}
    run: lhu [a0, a1], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xa05, a1: -11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9fa: 839b}}
    run: |
      lhu [a0, a1], ->discard29
      lhu [a0, a1], ->discard25
      lhu [a0, a1], ->discard28
      lhu [a0, a1], ->discard24
      lhu [a0, a1], ->discard26
      lhu [a0, a1], ->discard27
    expect: {}
