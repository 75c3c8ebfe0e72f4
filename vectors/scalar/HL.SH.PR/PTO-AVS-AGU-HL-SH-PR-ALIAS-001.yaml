id: PTO-AVS-AGU-HL-SH-PR-ALIAS-001
summary: HL.SH.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SH.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 11, 26, 0x63f68a56ec3bec62], u: [28, 29, 30, 0x810], memory: {0x826: a5ff}}
    run: hl.sh.pr t#4, [u#4, t#2<<1], ->u
    expect: {u: [0x826, 28, 29, 30], memory: {0x826: 62ec}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x4c8], u: [14, 29, 30, 0x5cbfb2334ab58794], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x4e4: bdc4}}
    run: hl.sh.pr u#4, [t#4, u#1<<1], ->t
    expect: {t: [0x4e4, 24, 25, 26], memory: {0x4e4: 9487}}
  - name: U to U
    given: {u: [0xa6c4b0b33308640c, 0x9a0, 11], memory: {0x9b6: d991}}
    run: hl.sh.pr u#1, [u#2, u#3<<1], ->u
    expect: {u: [0x9b6, 0xa6c4b0b33308640c, 0x9a0, 11], memory: {0x9b6: 0c64}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xa60, a1: -11, x3: 0xc643a79e0ca35ecc, memory: {0xa4a: ad5b}}
    run: hl.sh.pr x3, [a0, a1<<1], ->x3
    expect: {x3: 0xa4a, memory: {0xa4a: cc5e}}
  - name: RegDst is SrcL
    given: {a0: 0x9c2aa3ea0d5fca2b, a1: 11, x3: 0x64e, memory: {0x664: 3d40}}
    run: hl.sh.pr a0, [x3, a1<<1], ->x3
    expect: {x3: 0x664, memory: {0x664: 2bca}}
  - name: RegDst is SrcR
    given: {a0: 0x7d1d70b0089be5b6, a1: 0x70e, x3: 9, memory: {0x720: c70b}}
    run: hl.sh.pr a0, [a1, x3<<1], ->x3
    expect: {x3: 0x720, memory: {0x720: b6e5}}
  - name: one register in every source
    given: {a0: -91, x3: 0x2c0, memory: {0x840: e03a}}
    run: hl.sh.pr x3, [x3, x3<<1], ->a0
    expect: {a0: 0x840, memory: {0x840: c002}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x980, a1: 14, a2: -91, memory: {0x99c: 493a}}
    run: hl.sh.pr zero, [a0, a1<<1], ->a2
    expect: {a2: 0x99c, memory: {0x99c: 0000}}
  - name: SrcL is zero
    given: {a0: 0xadd23d29518f2c26, a1: 0x35e, a2: -91, memory: {0x6bc: a18f}}
    run: hl.sh.pr a0, [zero, a1<<1], ->a2
    expect: {a2: 0x6bc, memory: {0x6bc: 262c}}
  - name: SrcR is zero
    given: {a0: 0xda99e9626ef63c1b, a1: 0x68e, a2: -91, memory: {0x68e: 7129}}
    run: hl.sh.pr a0, [a1, zero<<1], ->a2
    expect: {a2: 0x68e, memory: {0x68e: 1b3c}}
  - name: RegDst is zero
    given: {a0: 0x6d2ef477f0c505b5, a1: 0xacc, a2: -14, memory: {0xab0: d5e4}}
    run: hl.sh.pr a0, [a1, a2<<1], ->zero
    expect: {memory: {0xab0: b505}}
  - name: discard codes
    given: {a0: 0x8e5454044be89d4f, a1: 0x828, a2: -6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x81c: bbb5}}
    run: |
      hl.sh.pr a0, [a1, a2<<1], ->discard27
      hl.sh.pr a0, [a1, a2<<1], ->discard26
      hl.sh.pr a0, [a1, a2<<1], ->discard24
      hl.sh.pr a0, [a1, a2<<1], ->discard28
      hl.sh.pr a0, [a1, a2<<1], ->discard29
      hl.sh.pr a0, [a1, a2<<1], ->discard25
    expect: {memory: {0x81c: 4f9d}}
