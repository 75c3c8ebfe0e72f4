id: PTO-AVS-SCALAR-DIVW-TOTALITY-001
summary: DIVW with every sign, zero and overflow
instruction: DIVW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91}
  run: divw a0, a1, ->a2
  cases:
  - name: positive by positive
    given: {a0: 0x94dd3557617ebe8d, a1: 0x87b11a9f0000010a}
    expect: {a2: 0x5dd472}
  - name: positive by negative
    given: {a0: 0xcaf5fe7572bb4a1a, a1: 0x2a253f59fffffef2}
    expect: {a2: 0xffffffffff9337ab}
  - name: negative by positive
    given: {a0: 0x2e18c6139685dff8, a1: 0xfc3e01c7000001f6}
    expect: {a2: 0xffffffffffca35fe}
  - name: negative by negative
    given: {a0: 0x55bd7347b342a08d, a1: 0x20026d17fffffe12}
    expect: {a2: 0x27c499}
  - name: "-7 by 2"
    given: {a0: 0x3f5c5493fffffff9, a1: 0x8290e98b00000002}
    expect: {a2: -3}
  - name: 7 by -2
    given: {a0: 0xa0f4ef3500000007, a1: 0x72928ca1fffffffe}
    expect: {a2: -3}
  - name: an exact quotient
    given: {a0: 0xf295905ffff8533, a1: 0xf58f416f000001f3}
    expect: {a2: -63}
  - name: 0 by 1
    given: {a0: 0xcc7215bf00000000, a1: 0xf10d7fc900000001}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: 0xbe785ffffffffff, a1: 0xb499f45b00000001}
    expect: {a2: -1}
  - name: "-1 by -1"
    given: {a0: 0x3db94f5bffffffff, a1: 0x4e4eff93ffffffff}
    expect: {a2: 1}
  - name: "-2 by -1"
    given: {a0: 0x47b16d9fffffffe, a1: 0x3118fcd1ffffffff}
    expect: {a2: 2}
  - name: "-1 by the largest"
    given: {a0: 0x42e876cfffffffff, a1: 0xd5cf48cd7fffffff}
    expect: {a2: 0}
  - name: the largest by 2
    given: {a0: 0xb92c50eb7fffffff, a1: 0x92c25c9900000002}
    expect: {a2: 0x3fffffff}
  - name: the largest by itself
    given: {a0: 0xbe4c41017fffffff, a1: 0xbcd1815f7fffffff}
    expect: {a2: 1}
  - name: the largest by the smallest
    given: {a0: 0xec54dd437fffffff, a1: 0x1b67910580000000}
    expect: {a2: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps. Only low words count, and a result is sign-extended"
  given: {a2: -91}
  run: divw a0, a1, ->a2
  cases:
  - name: 0 by 0
    given: {a0: 0x91c76d2d00000000, a1: 0x8d08f8b500000000}
    expect: {a2: 0}
  - name: "-1 by 0"
    given: {a0: 0x5072f69bffffffff, a1: 0xe553855b00000000}
    expect: {a2: 0}
  - name: the largest by 0
    given: {a0: 0x89aa101f7fffffff, a1: 0x8b946b0f00000000}
    expect: {a2: 0}
  - name: the smallest by -1
    given: {a0: 0x77f28a1f80000000, a1: 0x336a7b1dffffffff}
    expect: {a2: 0xffffffff80000000}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xd8f98b306c6cd4c2, 27], u: [28, 0x5198, 30, 31]}
    run: divw t#3, u#2, ->u
    expect: {u: [0x1542e, 28, 0x5198, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 0x4961], u: [28, 0xf0dea292505939d, 30, 31]}
    run: divw u#2, t#4, ->t
    expect: {t: [0x8128, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x652d, s0: 0xca85448a8e663a1f}
    run: divw s0, a0, ->s0
    expect: {s0: 0xfffffffffffee090}
  - name: RegDst is SrcR
    given: {a0: 0xa001145e068bd21c, s0: 0x5f69}
    run: divw a0, s0, ->s0
    expect: {s0: 0x1190}
  - name: one register in every source
    given: {a0: -91, s0: 0x7b6ea754e41f0adf}
    run: divw s0, s0, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x5600, a1: -91}
    run: divw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x2e293260bc87bc38, a1: -91}
    run: divw a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x96e3c9424d100fec, a1: 0x7b7f}
    run: divw a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x68824e4bdfa64882, a1: 0x4d76}
    run: divw a0, a1, ->discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0xabbdf2022acfe437, 30, 31]}
    run: divw t#2, u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x30c41db2b2d586bc, 25, 26, 27], u: [28]}
    run: divw t#1, u#2, ->a0
