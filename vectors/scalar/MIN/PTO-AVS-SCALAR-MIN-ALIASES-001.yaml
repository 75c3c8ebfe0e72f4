id: PTO-AVS-SCALAR-MIN-ALIASES-001
summary: MIN takes its sources from any register or queue, and sends its result to any
instruction: MIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xaafc8034792a15e], u: [28, 29, 30, 0x4bf67908daa6107a]}
    run: min t#4, u#4, ->u
    expect: {u: [0xaafc8034792a15e, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x7e0adcd5fe7fad8b], u: [28, 29, 30, 0x2b4e7ba7669407e7], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: min u#4, t#4, ->t
    expect: {t: [0x2b4e7ba7669407e7, 24, 25, 26]}
  - name: U to U
    given: {u: [0x17c6f03581bc599, 0xe66f78fdc141044d]}
    run: min u#1, u#2, ->u
    expect: {u: [0xe66f78fdc141044d, 0x17c6f03581bc599, 0xe66f78fdc141044d]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x5e729f6ff9ec626c, x3: 0x7c7b2f05612b5e1}
    run: min x3, a0, ->x3
    expect: {}
  - name: RegDst is SrcR
    given: {a0: 0x57f0db15f2194b48, x3: 0x40229b47deca2d5a}
    run: min a0, x3, ->x3
    expect: {}
  - name: one register in every source
    given: {a0: -91, x3: 0x6066839f752f327f}
    run: min x3, x3, ->a0
    expect: {a0: 0x6066839f752f327f}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x40e3c4e48d707076, a1: -91}
    run: min zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x5f5d0dbddc879e72, a1: -91}
    run: min a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x1871b0d0d56e0b49, a1: 0x25bd34e4201f3d39}
    run: min a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x1e118860eb9e6cd5, a1: 0x199301ea5f89e97d, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      min a0, a1, ->discard25
      min a0, a1, ->discard24
      min a0, a1, ->discard29
      min a0, a1, ->discard28
      min a0, a1, ->discard27
      min a0, a1, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x9818f6295d2ca7f5, t: [0x708b059564f1a698]}
    run: min t#1, a0, ->t; min t#1, a0, ->t
    expect: {t: [0x9818f6295d2ca7f5, 0x9818f6295d2ca7f5, 0x708b059564f1a698]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x43b0d8d46997e8cd, 30, 31]}
    run: min t#3, u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0xd3dcd1c56bf13b69, 25, 26, 27], u: [28, 29, 30]}
    run: min t#1, u#4, ->a0
