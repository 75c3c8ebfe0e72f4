id: PTO-AVS-SCALAR-SRLW-MASKED-001
summary: SRLW takes the low bits of a count from any source
instruction: SRLW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The count is taken modulo 32
  given: {a2: -91}
  run: srlw a0, a1, ->a2
  cases:
  - name: negative, by 0
    given: {a0: 0x29966e5d8a400fa1}
    expect: {a2: 0xffffffff8a400fa1}
  - name: positive, by 0
    given: {a0: 0xb63cc44775bff05e}
    expect: {a2: 0x75bff05e}
  - name: negative, by the width
    given: {a0: 0x55e6153f8b0f74cf, a1: 32}
    expect: {a2: 0xffffffff8b0f74cf}
  - name: positive, by the width
    given: {a0: 0xf0b61bd974f08b30, a1: 32}
    expect: {a2: 0x74f08b30}
  - name: negative, by the width and 1
    given: {a0: 0x43559a5d9490d39b, a1: 33}
    expect: {a2: 0x4a4869cd}
  - name: positive, by the width and 1
    given: {a0: 0xb676d0ef6b6f2c64, a1: 33}
    expect: {a2: 0x35b79632}
  - name: negative, by -1
    given: {a0: 0x33cb64e7ae2420bb, a1: -1}
    expect: {a2: 1}
  - name: positive, by -1
    given: {a0: 0xa1d6bf1951dbdf44, a1: -1}
    expect: {a2: 0}
  - name: negative, by any word
    given: {a0: 0x7be1dc0188f56d07, a1: 0x69b1fd166aaf222a}
    expect: {a2: 0x223d5b}
  - name: positive, by any word
    given: {a0: 0x94685b73770a92f8, a1: 0x69b1fd166aaf222a}
    expect: {a2: 0x1dc2a4}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0xbc32d51adae8773a, 25, 26, 27], u: [28, 0x24d3a15ab7f608e, 30, 31]}
    run: srlw t#1, u#2, ->u
    expect: {u: [0x36ba1, 28, 0x24d3a15ab7f608e, 30]}
  - name: U to T
    given: {t: [24, 0xe9da7819f3cc19d7, 26, 27], u: [0x8a7340cee7ee5024, 29, 30, 31]}
    run: srlw u#1, t#2, ->t
    expect: {t: [0x1cf, 24, 0xe9da7819f3cc19d7, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xd8f1c9567d61fb27, s0: 0xd1f2717392325ea9}
    run: srlw s0, a0, ->s0
    expect: {s0: 0x12464bd}
  - name: RegDst is SrcR
    given: {a0: 0x6336e032cbeced11, s0: 0x9e0f44a402f2cab3}
    run: srlw a0, s0, ->s0
    expect: {s0: 0x197d}
  - name: one register in every source
    given: {a0: -91, s0: 0xb65f03c73262678c}
    run: srlw s0, s0, ->a0
    expect: {a0: 0x32626}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x3e6766a10d05cd28, a1: -91}
    run: srlw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x84fff75cdcdaf536, a1: -91}
    run: srlw a0, zero, ->a1
    expect: {a1: 0xffffffffdcdaf536}
  - name: RegDst is zero
    given: {a0: 0xcc23b46276412e49, a1: 0xfc74daa67139e981}
    run: srlw a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x329ac5559463359, a1: 0xa91e16acd73286e6}
    run: srlw a0, a1, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xff8311887e229133, t: [0x50e266fa3fe5ee45]}
    run: srlw t#1, a0, ->t; srlw t#1, a0, ->t
    expect: {t: [0, 0x7fc, 0x50e266fa3fe5ee45]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  run: srlw t#1, u#2, ->a0
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xc4e8d71fe525e0f3, 30, 31]}
  - name: SrcR finds no u#2
    given: {t: [0x9035b12aacbcffe3, 25, 26, 27], u: [28]}
