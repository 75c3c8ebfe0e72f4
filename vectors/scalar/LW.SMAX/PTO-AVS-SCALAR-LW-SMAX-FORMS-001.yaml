id: PTO-AVS-SCALAR-LW-SMAX-FORMS-001
summary: LW.SMAX takes its operands from any register or queue, with any hints
instruction: LW.SMAX
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa3c], u: [28, 29, 30, 0x770d8834], memory: {0xa3c: cc67c74e}}
    run: lw.smax [t#4], u#4, ->u
    expect: {u: [0x4ec767cc, 28, 29, 30], memory: {0xa3c: 34880d77}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x62caa0b8], u: [28, 29, 30, 0xae0], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xae0: 7a10cc61}}
    run: lw.smax.rl [u#4], t#4, ->t
    expect: {t: [0x61cc107a, 24, 25, 26], memory: {0xae0: b8a0ca62}}
  - name: U to U
    given: {u: [0xa6c, 0x68081796], memory: {0xa6c: 7b963b4d}}
    run: lw.smax.aq [u#1], u#2, ->u
    expect: {u: [0x4d3b967b, 0xa6c, 0x68081796], memory: {0xa6c: 96170868}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x775accad, x3: 0x748, memory: {0x748: 2654b152}}
    run: lw.smax [x3], a0, ->x3
    expect: {x3: 0x52b15426, memory: {0x748: adcc5a77}}
  - name: RegDst is SrcR
    given: {a0: 0x5a4, x3: 0x77bdfb3e, memory: {0x5a4: 3b84b267}}
    run: lw.smax.rlf [a0], x3, ->x3
    expect: {x3: 0x67b2843b, memory: {0x5a4: 3efbbd77}}
  - name: one register in every source
    given: {a0: -91, x3: 0x8a4, memory: {0x8a4: b3cd3854}}
    run: lw.smax.rl [x3], x3, ->a0
    expect: {a0: 0x5438cdb3}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x56c, a1: -91, memory: {0x56c: 8a27bd5e}}
    run: lw.smax.aqrl [a0], zero, ->a1
    expect: {a1: 0x5ebd278a}
  - name: RegDst is zero
    given: {a0: 0x694, a1: 0x68f63781, memory: {0x694: fcb49a5b}}
    run: lw.smax.aq [a0], a1, ->zero
    expect: {memory: {0x694: 8137f668}}
  - name: discard codes
    given: {a0: 0xac0, a1: 0x71c96b22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xac0: e673e76c}}
    run: |
      lw.smax.aq [a0], a1, ->discard28
      lw.smax.aq [a0], a1, ->discard25
      lw.smax.aq [a0], a1, ->discard27
      lw.smax.aq [a0], a1, ->discard24
      lw.smax.aq [a0], a1, ->discard29
      lw.smax.aq [a0], a1, ->discard26
    expect: {memory: {0xac0: 226bc971}}
