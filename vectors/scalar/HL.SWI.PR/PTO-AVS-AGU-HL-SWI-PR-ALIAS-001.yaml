id: PTO-AVS-AGU-HL-SWI-PR-ALIAS-001
summary: HL.SWI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SWI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xb161e50e4607a4], u: [28, 29, 30, 0xaf4], memory: {0xafc: dbf089c8}}
    run: hl.swi.pr t#4, [u#4, 2], ->u
    expect: {u: [0xafc, 28, 29, 30], memory: {0xafc: a407460e}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x570], u: [28, 29, 30, 0x51e4691a3d427a7f], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x580: 0f4a2b01}}
    run: hl.swi.pr u#4, [t#4, 4], ->t
    expect: {t: [0x580, 24, 25, 26], memory: {0x580: 7f7a423d}}
  - name: U to U
    given: {u: [0xf63ff2efbfb2fc1c, 0x4d8], memory: {0x4b0: bdc02c65}}
    run: hl.swi.pr u#1, [u#2, -10], ->u
    expect: {u: [0x4b0, 0xf63ff2efbfb2fc1c, 0x4d8], memory: {0x4b0: 1cfcb2bf}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x6a8, x3: 0x2667d8f26128af00, memory: {0x6cc: 57620dab}}
    run: hl.swi.pr x3, [a0, 9], ->x3
    expect: {x3: 0x6cc, memory: {0x6cc: 00af2861}}
  - name: RegDst is SrcR
    given: {a0: 0xb956e1e6507735ec, x3: 0x6e0, memory: {0x708: 79da5d30}}
    run: hl.swi.pr a0, [x3, 10], ->x3
    expect: {x3: 0x708, memory: {0x708: ec357750}}
  - name: one register in every source
    given: {a0: -91, x3: 0x60c, memory: {0x638: 131fd73c}}
    run: hl.swi.pr x3, [x3, 11], ->a0
    expect: {a0: 0x638, memory: {0x638: 0c060000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xa18, a1: -91, memory: {0x9e4: 792c6337}}
    run: hl.swi.pr zero, [a0, -13], ->a1
    expect: {a1: 0x9e4, memory: {0x9e4: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x3ac151bb7c38b4ec, a1: -91, memory: {0x64c: 257b549a}}
    run: hl.swi.pr a0, [zero, 0x193], ->a1
    expect: {a1: 0x64c, memory: {0x64c: ecb4387c}}
  - name: RegDst is zero
    given: {a0: 0x41e2d17d41a2fd2a, a1: 0x81c, memory: {0x834: 39111301}}
    run: hl.swi.pr a0, [a1, 6], ->zero
    expect: {memory: {0x834: 2afda241}}
  - name: discard codes
    given: {a0: 0x434dc2367aec03b6, a1: 0x628, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x600: d5766da1}}
    run: |
      hl.swi.pr a0, [a1, -10], ->discard27
      hl.swi.pr a0, [a1, -10], ->discard28
      hl.swi.pr a0, [a1, -10], ->discard29
      hl.swi.pr a0, [a1, -10], ->discard26
      hl.swi.pr a0, [a1, -10], ->discard25
      hl.swi.pr a0, [a1, -10], ->discard24
    expect: {memory: {0x600: b603ec7a}}
