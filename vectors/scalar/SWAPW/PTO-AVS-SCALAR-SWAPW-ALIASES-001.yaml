id: PTO-AVS-SCALAR-SWAPW-ALIASES-001
summary: SWAPW takes its operands from any register or queue, with any hints
instruction: SWAPW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x960], u: [28, 29, 30, 0xa618a0e30598b6aa], memory: {0x960: 545bb16c}}
    run: swapw.aqrlf [t#4], u#4, ->u
    expect: {u: [0x6cb15b54, 28, 29, 30], memory: {0x960: aab69805}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x8419dceb5d478cc4], u: [28, 29, 30, 0x934], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x934: f0316188}}
    run: swapw.f [u#4], t#4, ->t
    expect: {t: [0xffffffff886131f0, 24, 25, 26], memory: {0x934: c48c475d}}
  - name: U to U
    given: {u: [0x54c, 0x2c2c44d731d52db6], memory: {0x54c: ddcebf28}}
    run: swapw.f [u#1], u#2, ->u
    expect: {u: [0x28bfcedd, 0x54c, 0x2c2c44d731d52db6], memory: {0x54c: b62dd531}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x6d5f2ebc68bc8ecb, x3: 0x834, memory: {0x834: ecef4e6b}}
    run: swapw.aqrlf [x3], a0, ->x3
    expect: {x3: 0x6b4eefec, memory: {0x834: cb8ebc68}}
  - name: RegDst is SrcR
    given: {a0: 0x4b8, x3: 0x9d610f3a61457184, memory: {0x4b8: e3298a57}}
    run: swapw.aq [a0], x3, ->x3
    expect: {x3: 0x578a29e3, memory: {0x4b8: 84714561}}
  - name: one register in every source
    given: {a0: -91, x3: 0x61c, memory: {0x61c: 52ae9ccd}}
    run: swapw.aqf [x3], x3, ->a0
    expect: {a0: 0xffffffffcd9cae52, memory: {0x61c: 1c060000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x470, a1: -91, memory: {0x470: 74a56191}}
    run: swapw.aqf [a0], zero, ->a1
    expect: {a1: 0xffffffff9161a574, memory: {0x470: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x8e0, a1: 0xe19d749228a92731, memory: {0x8e0: 33a0eeb3}}
    run: swapw.rl [a0], a1, ->zero
    expect: {memory: {0x8e0: 3127a928}}
  - name: discard codes
    given: {a0: 0x730, a1: 0x889cc1edfbd76e2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x730: d1e56e68}}
    run: |
      swapw.aqf [a0], a1, ->discard29
      swapw.aqf [a0], a1, ->discard24
      swapw.aqf [a0], a1, ->discard25
      swapw.aqf [a0], a1, ->discard28
      swapw.aqf [a0], a1, ->discard26
      swapw.aqf [a0], a1, ->discard27
    expect: {memory: {0x730: e276bddf}}
