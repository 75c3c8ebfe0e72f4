id: PTO-AVS-SCALAR-ANDI-ALIASES-001
summary: ANDI takes its sources from any register or queue, and sends its result to any
instruction: ANDI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x491b4addac7d36f7], u: [28, 29, 30, 31]}
    run: andi t#4, 0x6cc, ->u
    expect: {u: [0x6c4, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x5e94e8c8766a3e75], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: andi u#4, 0x6b0, ->t
    expect: {t: [0x630, 24, 25, 26]}
  - name: U to U
    given: {u: [0x6422dce0b538b9e7]}
    run: andi u#1, 0x5a9, ->u
    expect: {u: [0x1a1, 0x6422dce0b538b9e7]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x2cb4c449fe6c7154}
    run: andi x3, -103, ->x3
    expect: {x3: 0x2cb4c449fe6c7110}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: andi zero, 20, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x51b0f7d4d7f170dd}
    run: andi a0, -0x124, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x8455e2769ae11503, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      andi a0, 0x4db, ->discard26
      andi a0, 0x4db, ->discard24
      andi a0, 0x4db, ->discard29
      andi a0, 0x4db, ->discard28
      andi a0, 0x4db, ->discard25
      andi a0, 0x4db, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xfdf41ad4eec15ac]}
    run: andi t#1, -0x243, ->t; andi t#1, -0x243, ->t
    expect: {t: [0xfdf41ad4eec15ac, 0xfdf41ad4eec15ac, 0xfdf41ad4eec15ac]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: andi t#3, 0x3b7, ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: andi u#3, 0x403, ->a0
