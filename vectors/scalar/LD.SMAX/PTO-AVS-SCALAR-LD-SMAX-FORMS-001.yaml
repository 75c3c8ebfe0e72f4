id: PTO-AVS-SCALAR-LD-SMAX-FORMS-001
summary: LD.SMAX takes its operands from any register or queue, with any hints
instruction: LD.SMAX
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6f0], u: [28, 29, 30, 0x6f41de38913208c7], memory: {0x6f0: a7f42fc8e4dcea6b}}
    run: ld.smax.aq [t#4], u#4, ->u
    expect: {u: [0x6beadce4c82ff4a7, 28, 29, 30], memory: {0x6f0: c708329138de416f}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x7e2a9da28e89c179], u: [28, 29, 30, 0x448], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x448: ab6bd9275a043051}}
    run: ld.smax.rlf [u#4], t#4, ->t
    expect: {t: [0x5130045a27d96bab, 24, 25, 26], memory: {0x448: 79c1898ea29d2a7e}}
  - name: U to U
    given: {u: [0x9c0, 0x4edf9b7c06848ce2], memory: {0x9c0: 4ba9ca76837d9f47}}
    run: ld.smax.aqrlf [u#1], u#2, ->u
    expect: {u: [0x479f7d8376caa94b, 0x9c0, 0x4edf9b7c06848ce2], memory: {0x9c0: e28c84067c9bdf4e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x6abb8ead61d79d00, x3: 0x720, memory: {0x720: 69f0135b3e8fae66}}
    run: ld.smax.aq [x3], a0, ->x3
    expect: {x3: 0x66ae8f3e5b13f069, memory: {0x720: 009dd761ad8ebb6a}}
  - name: RegDst is SrcR
    given: {a0: 0x918, x3: 0x6c3a882f6cc42d91, memory: {0x918: 5425c433281e6e5a}}
    run: ld.smax.aq [a0], x3, ->x3
    expect: {x3: 0x5a6e1e2833c42554, memory: {0x918: 912dc46c2f883a6c}}
  - name: one register in every source
    given: {a0: -91, x3: 0x6d0, memory: {0x6d0: 28091d9bc0e3d844}}
    run: ld.smax.aq [x3], x3, ->a0
    expect: {a0: 0x44d8e3c09b1d0928}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x790, a1: -91, memory: {0x790: f1e7057c5ffcf356}}
    run: ld.smax.aqrlf [a0], zero, ->a1
    expect: {a1: 0x56f3fc5f7c05e7f1}
  - name: RegDst is zero
    given: {a0: 0x638, a1: 0x7ee67a6ba83a56b9, memory: {0x638: 0d4d70160534d07e}}
    run: ld.smax.rl [a0], a1, ->zero
    expect: {memory: {0x638: b9563aa86b7ae6}}
  - name: discard codes
    given: {a0: 0x570, a1: 0x73843c44e72fc730, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x570: 4ea261af46418168}}
    run: |
      ld.smax.rlf [a0], a1, ->discard28
      ld.smax.rlf [a0], a1, ->discard24
      ld.smax.rlf [a0], a1, ->discard27
      ld.smax.rlf [a0], a1, ->discard25
      ld.smax.rlf [a0], a1, ->discard26
      ld.smax.rlf [a0], a1, ->discard29
    expect: {memory: {0x570: 30c72fe7443c8473}}
