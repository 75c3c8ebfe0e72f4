id: PTO-AVS-AGU-LB-ALIAS-001
summary: LB takes its operands from any register or queue, even one that it writes
instruction: LB
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x67f], u: [28, 29, 30, -7], memory: {0x678: bb}}
    run: lb [t#4, u#4], ->u
    expect: {u: [-69, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 10], u: [28, 29, 30, 0x9e6], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x9f0: 21}}
    run: lb [u#4, t#4], ->t
    expect: {t: [33, 24, 25, 26]}
  - name: U to U
    given: {u: [0x89c, 2], memory: {0x89e: 53}}
    run: lb [u#1, u#2], ->u
    expect: {u: [83, 0x89c, 2]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 1, x3: 0x7fb, memory: {0x7fc: c7}}
    run: lb [x3, a0], ->x3
    expect: {x3: -57}
  - name: RegDst is SrcR
    given: {a0: 0x4d9, x3: -12, memory: {0x4cd: d3}}
    run: lb [a0, x3], ->x3
    expect: {x3: -45}
  - name: one register in every source
    given: {a0: -91, x3: 0x488, memory: {0x910: 11}}
    run: lb [x3, x3], ->a0
    expect: {a0: 17}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x9c4, a1: -91, memory: {0x9c4: 17}}
    run: lb [zero, a0], ->a1
    expect: {a1: 23}
  - name: SrcR is zero
    given: {a0: 0x739, a1: -91, memory: {0x739: b7}}
    run: lb [a0, zero], ->a1
    expect: {a1: -73}
  - name: RegDst is zero
    given: {a0: 0xab9, a1: -4, memory: {0xab5: ab}}
    run: lb [a0, a1], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xae0, a1: -9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xad7: 85}}
    run: |
      lb [a0, a1], ->discard24
      lb [a0, a1], ->discard29
      lb [a0, a1], ->discard28
      lb [a0, a1], ->discard27
      lb [a0, a1], ->discard25
      lb [a0, a1], ->discard26
    expect: {}
