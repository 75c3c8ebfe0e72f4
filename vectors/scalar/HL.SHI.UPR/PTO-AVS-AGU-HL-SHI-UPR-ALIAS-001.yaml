id: PTO-AVS-AGU-HL-SHI-UPR-ALIAS-001
summary: HL.SHI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.SHI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xfa970660573bdd28], u: [28, 29, 30, 0x5a9], memory: {0x59c: 35c3}}
    run: hl.shi.upr t#4, [u#4, -13], ->u
    expect: {u: [0x59c, 28, 29, 30], memory: {0x59c: 28dd}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x8e0], u: [28, 29, 30, 0xca1612095a1e286a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8d2: b576}}
    run: hl.shi.upr u#4, [t#4, -14], ->t
    expect: {t: [0x8d2, 24, 25, 26], memory: {0x8d2: 6a28}}
  - name: U to U
    given: {u: [0x8ef5d9d0cd5adc06, 0x627], memory: {0x61c: 2bf3}}
    run: hl.shi.upr u#1, [u#2, -11], ->u
    expect: {u: [0x61c, 0x8ef5d9d0cd5adc06, 0x627], memory: {0x61c: 06dc}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xad8, x3: 0x6678e7d26a867762, memory: {0xae4: 1526}}
    run: hl.shi.upr x3, [a0, 12], ->x3
    expect: {x3: 0xae4, memory: {0xae4: 6277}}
  - name: RegDst is SrcR
    given: {a0: 0xc50a0699779a243b, x3: 0x4b1, memory: {0x4ba: 3f5a}}
    run: hl.shi.upr a0, [x3, 9], ->x3
    expect: {x3: 0x4ba, memory: {0x4ba: 3b24}}
  - name: one register in every source
    given: {a0: -91, x3: 0x6ac, memory: {0x6b8: 2776}}
    run: hl.shi.upr x3, [x3, 12], ->a0
    expect: {a0: 0x6b8, memory: {0x6b8: ac06}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x899, a1: -91, memory: {0x894: 79ba}}
    run: hl.shi.upr zero, [a0, -5], ->a1
    expect: {a1: 0x894, memory: {0x894: 0000}}
  - name: SrcR is zero
    given: {a0: 0x564095a6bf7c550c, a1: -91, memory: {0x7a4: bd6f}}
    run: hl.shi.upr a0, [zero, 0x7a4], ->a1
    expect: {a1: 0x7a4, memory: {0x7a4: 0c55}}
  - name: RegDst is zero
    given: {a0: 0x1b0c35ad146cb803, a1: 0x47e, memory: {0x47c: bfc5}}
    run: hl.shi.upr a0, [a1, -2], ->zero
    expect: {memory: {0x47c: 03b8}}
  - name: discard codes
    given: {a0: 0xfb3271a9ad3b1681, a1: 0x759, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x754: ebf9}}
    run: |
      hl.shi.upr a0, [a1, -5], ->discard28
      hl.shi.upr a0, [a1, -5], ->discard29
      hl.shi.upr a0, [a1, -5], ->discard24
      hl.shi.upr a0, [a1, -5], ->discard25
      hl.shi.upr a0, [a1, -5], ->discard26
      hl.shi.upr a0, [a1, -5], ->discard27
    expect: {memory: {0x754: 8116}}
