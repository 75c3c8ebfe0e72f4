id: PTO-AVS-SCALAR-REV-SELECTORS-001
summary: REV between any registers
instruction: REV
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x1a5fefd87347d697], u: [28, 29, 30, 31]}
    run: rev t#4, 37, 64, ->u
    expect: {u: [0x7effd2b8b43e9ac3, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xf91d049b8e3c5763], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: rev u#4, 57, 8, ->t
    expect: {t: [0xfc, 24, 25, 26]}
  - name: U to U
    given: {u: [0x855dc92714123881]}
    run: rev u#1, 10, 24, ->u
    expect: {u: [0x8e04c5, 0x855dc92714123881]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x46e30a2260a0b51c}
    run: rev x3, 19, 32, ->x3
    expect: {x3: 0x144c4461}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: rev zero, 42, 8, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xf9895e2da51447d5}
    run: rev a0, 62, 24, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x41ab653026cfee86, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      rev a0, 5, 32, ->discard26
      rev a0, 5, 32, ->discard24
      rev a0, 5, 32, ->discard25
      rev a0, 5, 32, ->discard27
      rev a0, 5, 32, ->discard28
      rev a0, 5, 32, ->discard29
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x48d3300a8371556]}
    run: rev t#1, 34, 24, ->t; rev t#1, 34, 24, ->t
    expect: {t: [0, 0xc04c23, 0x48d3300a8371556]}
