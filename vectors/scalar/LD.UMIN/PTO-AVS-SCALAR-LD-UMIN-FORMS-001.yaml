id: PTO-AVS-SCALAR-LD-UMIN-FORMS-001
summary: LD.UMIN takes its operands from any register or queue, with any hints
instruction: LD.UMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x878], u: [28, 29, 30, 0x4e5270dcfc205cdc], memory: {0x878: 1ac32cdd58068167}}
    run: ld.umin.aqf [t#4], u#4, ->u
    expect: {u: [0x67810658dd2cc31a, 28, 29, 30], memory: {0x878: dc5c20fcdc70524e}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x4a93a9350064ae1f], u: [28, 29, 30, 0x678], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x678: 9421847d6b2cc37b}}
    run: ld.umin.f [u#4], t#4, ->t
    expect: {t: [0x7bc32c6b7d842194, 24, 25, 26], memory: {0x678: 1fae640035a9934a}}
  - name: U to U
    given: {u: [0x638, 0x725df47f1cc2b765], memory: {0x638: e9b6d266eb03fb77}}
    run: ld.umin [u#1], u#2, ->u
    expect: {u: [0x77fb03eb66d2b6e9, 0x638, 0x725df47f1cc2b765], memory: {0x638: 65b7c21c7ff45d72}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x65ece6ea6825734f, x3: 0x7f0, memory: {0x7f0: ab270a83250b8a6c}}
    run: ld.umin.aqrlf [x3], a0, ->x3
    expect: {x3: 0x6c8a0b25830a27ab, memory: {0x7f0: 4f732568eae6ec65}}
  - name: RegDst is SrcR
    given: {a0: 0x5c8, x3: 0x61242a66978c0e48, memory: {0x5c8: 26ce8c9288b73e77}}
    run: ld.umin [a0], x3, ->x3
    expect: {x3: 0x773eb788928cce26, memory: {0x5c8: 480e8c97662a2461}}
  - name: one register in every source
    given: {a0: -91, x3: 0x5b8, memory: {0x5b8: efd44114cbf3c94c}}
    run: ld.umin.aqf [x3], x3, ->a0
    expect: {a0: 0x4cc9f3cb1441d4ef, memory: {0x5b8: b805000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6e8, a1: -91, memory: {0x6e8: 1c0fadb75c5d5275}}
    run: ld.umin.aqf [a0], zero, ->a1
    expect: {a1: 0x75525d5cb7ad0f1c, memory: {0x6e8: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x6c8, a1: 0x61d9ef7457878320, memory: {0x6c8: 8f46046a6700e96b}}
    run: ld.umin.aq [a0], a1, ->zero
    expect: {memory: {0x6c8: 2083875774efd961}}
  - name: discard codes
    given: {a0: 0xa38, a1: 0x40376d83043399e2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa38: f97ccd5583c2627c}}
    run: |
      ld.umin.aqrlf [a0], a1, ->discard27
      ld.umin.aqrlf [a0], a1, ->discard24
      ld.umin.aqrlf [a0], a1, ->discard25
      ld.umin.aqrlf [a0], a1, ->discard29
      ld.umin.aqrlf [a0], a1, ->discard26
      ld.umin.aqrlf [a0], a1, ->discard28
    expect: {memory: {0xa38: e2993304836d3740}}
