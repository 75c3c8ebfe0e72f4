id: PTO-AVS-SCALAR-HL-XORI-SELECTORS-001
summary: HL.XORI takes its sources from any register or queue, and sends its result to any
instruction: HL.XORI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xba936e015986a024], u: [28, 29, 30, 31]}
    run: hl.xori t#4, -0x568e53, ->u
    expect: {u: [0x456c91fea62fd189, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x3f6cc6f16d238717], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.xori u#4, 0x368a0a, ->t
    expect: {t: [0x3f6cc6f16d150d1d, 24, 25, 26]}
  - name: U to U
    given: {u: [0x236501134e1ceb30]}
    run: hl.xori u#1, -0x1ce7d1, ->u
    expect: {u: [0xdc9afeecb1fff31f, 0x236501134e1ceb30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x5f1cebe0ef60590}
    run: hl.xori x3, -0x4545e0, ->x3
    expect: {x3: 0xfa0e3141f14cbfb0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.xori zero, -0x51a208, ->a0
    expect: {a0: 0xffffffffffae5df8}
  - name: RegDst is zero
    given: {a0: 0xd1adebb0e5e57b61}
    run: hl.xori a0, -0x3a00ca, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x9759345c89c7cdbe, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.xori a0, 0x5746de, ->discard25
      hl.xori a0, 0x5746de, ->discard24
      hl.xori a0, 0x5746de, ->discard28
      hl.xori a0, 0x5746de, ->discard27
      hl.xori a0, 0x5746de, ->discard26
      hl.xori a0, 0x5746de, ->discard29
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xe138d6b674b0ef98]}
    run: hl.xori t#1, -0x5f46, ->t; hl.xori t#1, -0x5f46, ->t
    expect: {t: [0xe138d6b674b0ef98, 0x1ec729498b4f4f22, 0xe138d6b674b0ef98]}
