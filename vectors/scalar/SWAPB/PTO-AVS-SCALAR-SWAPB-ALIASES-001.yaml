id: PTO-AVS-SCALAR-SWAPB-ALIASES-001
summary: SWAPB takes its operands from any register or queue, with any hints
instruction: SWAPB
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x7a6], u: [28, 29, 30, 0xf49dd7c7a609468d], memory: {0x7a6: 94}}
    run: swapb.aqrl [t#4], u#4, ->u
    expect: {u: [0x94, 28, 29, 30], memory: {0x7a6: 8d}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x3e0d7474780c60a6], u: [28, 29, 30, 0x680], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x680: ea}}
    run: swapb.rlf [u#4], t#4, ->t
    expect: {t: [0xea, 24, 25, 26], memory: {0x680: a6}}
  - name: U to U
    given: {u: [0x659, 0x753f11e0b4e1ca5d], memory: {0x659: bb}}
    run: swapb.rl [u#1], u#2, ->u
    expect: {u: [0xbb, 0x659, 0x753f11e0b4e1ca5d], memory: {0x659: 5d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xc8c33e89d1f4e6e0, x3: 0xa60, memory: {0xa60: 41}}
    run: swapb.rlf [x3], a0, ->x3
    expect: {x3: 65, memory: {0xa60: e0}}
  - name: RegDst is SrcR
    given: {a0: 0xab8, x3: 0xacbdb4dd3f620d9a, memory: {0xab8: cd}}
    run: swapb.rl [a0], x3, ->x3
    expect: {x3: 0xcd, memory: {0xab8: 9a}}
  - name: one register in every source
    given: {a0: -91, x3: 0x8d2, memory: {0x8d2: c0}}
    run: swapb.f [x3], x3, ->a0
    expect: {a0: 0xc0, memory: {0x8d2: d2}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xa17, a1: -91, memory: {0xa17: 2c}}
    run: swapb.aqf [a0], zero, ->a1
    expect: {a1: 44, memory: {0xa17: 00}}
  - name: RegDst is zero
    given: {a0: 0x89e, a1: 0x39026243647703b2, memory: {0x89e: 3f}}
    run: swapb.aqrlf [a0], a1, ->zero
    expect: {memory: {0x89e: b2}}
  - name: discard codes
    given: {a0: 0x967, a1: 0x3b834935d94cfdfa, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x967: 59}}
    run: |
      swapb.rlf [a0], a1, ->discard27
      swapb.rlf [a0], a1, ->discard29
      swapb.rlf [a0], a1, ->discard26
      swapb.rlf [a0], a1, ->discard24
      swapb.rlf [a0], a1, ->discard28
      swapb.rlf [a0], a1, ->discard25
    expect: {memory: {0x967: fa}}
