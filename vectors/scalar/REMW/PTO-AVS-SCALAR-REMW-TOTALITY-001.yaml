id: PTO-AVS-SCALAR-REMW-TOTALITY-001
summary: "REMW: quotients, totality, routing, readiness"
instruction: REMW
origin: avs fill, with the model's results
run: remw a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
  cases:
  - name: positive by positive
    given: {a0: 0xf81c7f377b951eee, a1: 0x9b5c8fd10000010d}
    expect: {a2: 126}
  - name: positive by negative
    given: {a0: 0xd676ace166873de9, a1: 0x79e0cd19fffffebc}
    expect: {a2: 0xed}
  - name: negative by positive
    given: {a0: 0x667fc419e78c428, a1: 0xbc3e378900000151}
    expect: {a2: -19}
  - name: negative by negative
    given: {a0: 0x78f32a91bf277b24, a1: 0x1a81c447fffffef1}
    expect: {a2: -215}
  - name: "-7 by 2"
    given: {a0: 0x3b5cabbbfffffff9, a1: 0xfe73890d00000002}
    expect: {a2: -1}
  - name: 7 by -2
    given: {a0: 0xcb4092c900000007, a1: 0x15c76553fffffffe}
    expect: {a2: 1}
  - name: "-3 by 7"
    given: {a0: 0x5571aea3fffffffd, a1: 0xc422441700000007}
    expect: {a2: -3}
  - name: "-1 by -1"
    given: {a0: 0x6793b6ddffffffff, a1: 0x6fb797bdffffffff}
    expect: {a2: 0}
  - name: an exact quotient
    given: {a0: 0x60fa4ec3ffff8533, a1: 0x836b0f33000001f3}
    expect: {a2: 0}
  - name: 0 by 1
    given: {a0: 0xd2395ca700000000, a1: 0xa200a4d700000001}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: 0x486e3b7ffffffff, a1: 0xbc4bb49900000001}
    expect: {a2: 0}
  - name: "-2 by -1"
    given: {a0: 0x46baabe9fffffffe, a1: 0x2012b20bffffffff}
    expect: {a2: 0}
  - name: "-1 by the largest"
    given: {a0: 0x61a6cd7ffffffff, a1: 0xad8a567f7fffffff}
    expect: {a2: -1}
  - name: the largest by 2
    given: {a0: 0xfb36fbc37fffffff, a1: 0x889a20c700000002}
    expect: {a2: 1}
  - name: the largest by itself
    given: {a0: 0x816caa577fffffff, a1: 0xb08acd9d7fffffff}
    expect: {a2: 0}
  - name: the largest by the smallest
    given: {a0: 0xb108f4677fffffff, a1: 0x1c3efea580000000}
    expect: {a2: 0x7fffffff}
  - name: the smallest by 1
    given: {a0: 0x3dfb7ec180000000, a1: 0xfce674e500000001}
    expect: {a2: 0}
  - name: the smallest by 3
    given: {a0: 0x3affd2b80000000, a1: 0xefb7466900000003}
    expect: {a2: -2}
  - name: a wide divisor
    given: {a0: 0xe42d3b797dd3ebb8, a1: 0x96f72d0d0058584d}
    expect: {a2: 0x365e3c}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0xcb89b27d00000000, a1: 0xbd0bf8df00000000}
    expect: {a2: 0}
  - name: 7 by 0
    given: {a0: 0xf0d5cd7f00000007, a1: 0xee5f73bd00000000}
    expect: {a2: 7}
  - name: "-1 by 0"
    given: {a0: 0x40d1bdf3ffffffff, a1: 0xa67b25a700000000}
    expect: {a2: -1}
  - name: the largest by 0
    given: {a0: 0xcc8228dd7fffffff, a1: 0xf9b4940b00000000}
    expect: {a2: 0x7fffffff}
  - name: the smallest by 0
    given: {a0: 0x792a605780000000, a1: 0x9cff617500000000}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest by -1
    given: {a0: 0x15f1174d80000000, a1: 0x1a92bb3dffffffff}
    expect: {a2: 0}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc1855b8a77d7c555], u: [28, 29, 30, 0x51b6]}
    run: remw t#4, u#4, ->u
    expect: {u: [0x2fbb, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x748b], u: [28, 29, 30, 0xe462cf0777bfa6f1]}
    run: remw u#4, t#4, ->t
    expect: {t: [0x4c83, 24, 25, 26]}
  - name: U to U
    given: {u: [0xdf45cf8f0655cdf9, 0x5972]}
    run: remw u#1, u#2, ->u
    expect: {u: [0x4247, 0xdf45cf8f0655cdf9, 0x5972]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x6c21, 30, 31]}
    run: remw t#3, u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0xfa86889a422c7362, 25, 26, 27], u: [28]}
    run: remw t#1, u#2, ->a0
