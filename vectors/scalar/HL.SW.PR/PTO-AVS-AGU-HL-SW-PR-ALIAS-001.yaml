id: PTO-AVS-AGU-HL-SW-PR-ALIAS-001
summary: HL.SW.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SW.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 2, 26, 0x3b57441026451968], u: [28, 29, 30, 0x638], memory: {0x640: 0d04d52e}}
    run: hl.sw.pr t#4, [u#4, t#2<<2], ->u
    expect: {u: [0x640, 28, 29, 30], memory: {0x640: 68194526}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x5a4], u: [28, 29, -12, 0xee47dc09eb7e2ced], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x574: 8de3abbb}}
    run: hl.sw.pr u#4, [t#4, u#3<<2], ->t
    expect: {t: [0x574, 24, 25, 26], memory: {0x574: ed2c7eeb}}
  - name: U to U
    given: {u: [0x6a0be075fed45ab2, 0x6e8, -2], memory: {0x6e0: a5115902}}
    run: hl.sw.pr u#1, [u#2, u#3<<2], ->u
    expect: {u: [0x6e0, 0x6a0be075fed45ab2, 0x6e8, -2], memory: {0x6e0: b25ad4fe}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x904, a1: 9, x3: 0xe78afb5ac8966787, memory: {0x928: db6c824f}}
    run: hl.sw.pr x3, [a0, a1<<2], ->x3
    expect: {x3: 0x928, memory: {0x928: 876796c8}}
  - name: RegDst is SrcL
    given: {a0: 0xb0fd5db3d34ab7aa, a1: -15, x3: 0x91c, memory: {0x8e0: 6d4e4db5}}
    run: hl.sw.pr a0, [x3, a1<<2], ->x3
    expect: {x3: 0x8e0, memory: {0x8e0: aab74ad3}}
  - name: RegDst is SrcR
    given: {a0: 0x82a083e2e93c8f94, a1: 0x9cc, x3: -11, memory: {0x9a0: 7d96bb72}}
    run: hl.sw.pr a0, [a1, x3<<2], ->x3
    expect: {x3: 0x9a0, memory: {0x9a0: 948f3ce9}}
  - name: one register in every source
    given: {a0: -91, x3: 0x198, memory: {0x7f8: 0ef9f0e7}}
    run: hl.sw.pr x3, [x3, x3<<2], ->a0
    expect: {a0: 0x7f8, memory: {0x7f8: 98010000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x8a4, a1: 15, a2: -91, memory: {0x8e0: 0b6b6a0d}}
    run: hl.sw.pr zero, [a0, a1<<2], ->a2
    expect: {a2: 0x8e0, memory: {0x8e0: 00000000}}
  - name: SrcL is zero
    given: {a0: 0xff8490bdf4a95185, a1: 0x2b3, a2: -91, memory: {0xacc: d1ebdabe}}
    run: hl.sw.pr a0, [zero, a1<<2], ->a2
    expect: {a2: 0xacc, memory: {0xacc: 8551a9f4}}
  - name: SrcR is zero
    given: {a0: 0x478497980ddec303, a1: 0x918, a2: -91, memory: {0x918: 3d56245f}}
    run: hl.sw.pr a0, [a1, zero<<2], ->a2
    expect: {a2: 0x918, memory: {0x918: 03c3de0d}}
  - name: RegDst is zero
    given: {a0: 0xeefd21d7769d644c, a1: 0x954, a2: -5, memory: {0x940: d913c606}}
    run: hl.sw.pr a0, [a1, a2<<2], ->zero
    expect: {memory: {0x940: 4c649d76}}
  - name: discard codes
    given: {a0: 0xedfbf46dd98bbc11, a1: 0x834, a2: -11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x808: 875a1066}}
    run: |
      hl.sw.pr a0, [a1, a2<<2], ->discard27
      hl.sw.pr a0, [a1, a2<<2], ->discard25
      hl.sw.pr a0, [a1, a2<<2], ->discard28
      hl.sw.pr a0, [a1, a2<<2], ->discard29
      hl.sw.pr a0, [a1, a2<<2], ->discard24
      hl.sw.pr a0, [a1, a2<<2], ->discard26
    expect: {memory: {0x808: 11bc8bd9}}
