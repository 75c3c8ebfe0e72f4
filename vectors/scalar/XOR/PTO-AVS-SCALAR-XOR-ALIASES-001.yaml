id: PTO-AVS-SCALAR-XOR-ALIASES-001
summary: XOR takes its sources from any register or queue, and sends its result to any
instruction: XOR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xbb1c9f4316bb0ffd], u: [28, 29, 30, 0xc9d6b032f84690a1]}
    run: xor t#4, u#4.sw<<26, ->u
    expect: {u: [0x44fd850192bb0ffd, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x2241d1de964fa68f], u: [28, 29, 30, 0x474fe12e4f9bb6e5], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: xor u#4, t#4<<4, ->t
    expect: {t: [0x6352fcc72b61de15, 24, 25, 26]}
  - name: U to U
    given: {u: [0xe0c5fe5f31e4321f, 0x76c83a79f21f43fa]}
    run: xor u#1, u#2.sw<<8, ->u
    expect: {u: [0x1f3a01ad2ea7c81f, 0xe0c5fe5f31e4321f, 0x76c83a79f21f43fa]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x51028fa888d3e9b7, x3: 0x21a331c29ba5e31c}
    run: xor x3, a0.not<<13, ->x3
    expect: {x3: 0x8fa9df27196ce31c}
  - name: RegDst is SrcR
    given: {a0: 0xca45022c7766c1de, x3: 0xc482efc6718d5304}
    run: xor a0, x3.not<<23, ->x3
    expect: {x3: 0xd6823b7a0ae6c1de}
  - name: one register in every source
    given: {a0: -91, x3: 0x453aaac456f27383}
    run: xor x3, x3, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xe059fee4179356b, a1: -91}
    run: xor zero, a0.uw<<3, ->a1
    expect: {a1: 0x20bc9ab58}
  - name: SrcR is zero
    given: {a0: 0x64a333f96e37af73, a1: -91}
    run: xor a0, zero<<23, ->a1
    expect: {a1: 0x64a333f96e37af73}
  - name: RegDst is zero
    given: {a0: 0x25206fe3197055db, a1: 0xe2c299c20804a462}
    run: xor a0, a1<<6, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xcb31d4e335f76a82, a1: 0x1c9d288aea6b60c5, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      xor a0, a1.sw<<29, ->discard29
      xor a0, a1.sw<<29, ->discard28
      xor a0, a1.sw<<29, ->discard26
      xor a0, a1.sw<<29, ->discard27
      xor a0, a1.sw<<29, ->discard25
      xor a0, a1.sw<<29, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xa8b4b69cf35c11b8, t: [0x9407968cfcc210fd]}
    run: xor t#1, a0<<1, ->t; xor t#1, a0<<1, ->t
    expect: {t: [0x9407968cfcc210fd, 0xc56efbb51a7a338d, 0x9407968cfcc210fd]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x313cee0733b15dc6, 30, 31]}
    run: xor t#4, u#2.uw<<15, ->a0
  - name: SrcR finds no u#1
    given: {t: [0xd539c85affcff2e4, 25, 26, 27]}
    run: xor t#1, u#1, ->a0
