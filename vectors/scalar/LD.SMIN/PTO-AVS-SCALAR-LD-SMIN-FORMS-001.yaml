id: PTO-AVS-SCALAR-LD-SMIN-FORMS-001
summary: LD.SMIN takes its operands from any register or queue, with any hints
instruction: LD.SMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x638], u: [28, 29, 30, 0x4931e59eb12056bd], memory: {0x638: 50600edd0d7eb66c}}
    run: ld.smin.aq [t#4], u#4, ->u
    expect: {u: [0x6cb67e0ddd0e6050, 28, 29, 30], memory: {0x638: bd5620b19ee53149}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x493d26f4244cb56e], u: [28, 29, 30, 0x908], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x908: 42122d13f806707a}}
    run: ld.smin.f [u#4], t#4, ->t
    expect: {t: [0x7a7006f8132d1242, 24, 25, 26], memory: {0x908: 6eb54c24f4263d49}}
  - name: U to U
    given: {u: [0x5b0, 0x4dd58f87f965ae59], memory: {0x5b0: dcdb9633539fcc75}}
    run: ld.smin [u#1], u#2, ->u
    expect: {u: [0x75cc9f533396dbdc, 0x5b0, 0x4dd58f87f965ae59], memory: {0x5b0: 59ae65f9878fd54d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x636b1be40dfbb78d, x3: 0xa48, memory: {0xa48: d3fdde25eb9a2967}}
    run: ld.smin.aqf [x3], a0, ->x3
    expect: {x3: 0x67299aeb25defdd3, memory: {0xa48: 8db7fb0de41b6b63}}
  - name: RegDst is SrcR
    given: {a0: 0x6b0, x3: 0x42c0aa27f8865005, memory: {0x6b0: fecc3239f93f035e}}
    run: ld.smin.aqrl [a0], x3, ->x3
    expect: {x3: 0x5e033ff93932ccfe, memory: {0x6b0: 055086f827aac042}}
  - name: one register in every source
    given: {a0: -91, x3: 0x568, memory: {0x568: dc3429dbd7942b65}}
    run: ld.smin.rlf [x3], x3, ->a0
    expect: {a0: 0x652b94d7db2934dc, memory: {0x568: 6805000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x9c0, a1: -91, memory: {0x9c0: 2f3e2c9d66c15f65}}
    run: ld.smin.f [a0], zero, ->a1
    expect: {a1: 0x655fc1669d2c3e2f, memory: {0x9c0: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x9f0, a1: 0x55d3870f43128d2b, memory: {0x9f0: a681886559ee116d}}
    run: ld.smin.aqrl [a0], a1, ->zero
    expect: {memory: {0x9f0: 2b8d12430f87d355}}
  - name: discard codes
    given: {a0: 0x948, a1: 0x443af951458fc966, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x948: e7c1b42b0c2c706a}}
    run: |
      ld.smin.aq [a0], a1, ->discard29
      ld.smin.aq [a0], a1, ->discard27
      ld.smin.aq [a0], a1, ->discard24
      ld.smin.aq [a0], a1, ->discard28
      ld.smin.aq [a0], a1, ->discard26
      ld.smin.aq [a0], a1, ->discard25
    expect: {memory: {0x948: 66c98f4551f93a44}}
