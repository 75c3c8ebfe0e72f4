id: PTO-AVS-SCALAR-REV-SELECTORS-001
summary: REV between any registers
instruction: REV
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x95403c477c0e7435, 25, 26, 27], u: [28, 29, 30, 31]}
    run: rev t#1, 33, 24, ->u
    expect: {u: [0x231ea0, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x56d2b1c4543a305]}
    run: rev u#4, 31, 16, ->t
    expect: {t: [0x3856, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x855dc92714123881}
    run: rev s0, 10, 24, ->s0
    expect: {s0: 0x8e04c5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: rev zero, 41, 40, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xfc7b47f4923bfb7f}
    run: rev a0, 22, 8, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x237215abde60a257}
    run: rev a0, 36, 8, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x41045f3c412d61f]}
    run: rev t#1, 6, 23, ->t; rev t#1, 6, 23, ->t
    expect: {t: [0, 0, 0x41045f3c412d61f]}
