id: PTO-AVS-SCALAR-HL-MIADD-IMMEDIATE-001
summary: HL.MIADD at the limits of its factor
instruction: HL.MIADD
origin: avs fill, with the model's results
run: hl.miadd a0, a1, 1, ->a2
cases:
- rule: SrcR alone is multiplied by the unsigned immediate, and the result wraps
  given: {a2: -91}
  cases:
  - name: times 0
    given: {a0: 0x80bfdc6a6bdf0945, a1: 0x4e96774759b51629}
    run: hl.miadd a0, a1, 0, ->a2
    expect: {a2: 0x80bfdc6a6bdf0945}
  - name: times 1
    given: {a0: 0xb2d37264c89b768e, a1: 0x11836dda8ea54d5c}
    expect: {a2: 0xc456e03f5740c3ea}
  - name: times the top bit
    given: {a0: 0xc8c72b39404d8b6c, a1: 0x8ee3f13cdf3b39ab}
    run: hl.miadd a0, a1, 0x40000, ->a2
    expect: {a2: 0x8dbaa82626f98b6c}
  - name: times the largest
    given: {a0: 0x748677efc095d80e, a1: 0x9134b13a3ce8713f}
    run: hl.miadd a0, a1, 0x7ffff, ->a2
    expect: {a2: 0x6d23adf90da566cf}
  - name: 0 and 0
    expect: {a2: 0}
  - name: 0 and -1
    given: {a1: -1}
    expect: {a2: -1}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {a2: -1}
  - name: "-1 and -1"
    given: {a0: -1, a1: -1}
    expect: {a2: -2}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x17c212cfd6ebe3f5], u: [28, 29, 30, 0x68cd4913511f3f03]}
    run: hl.miadd t#4, u#4, 0x7156d, ->u
    expect: {u: [0x8daffd8baa79f73c, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x750439f185c908e5], u: [28, 29, 30, 0xf0ae8593f14863a4], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.miadd u#4, t#4, 0x2eb92, ->t
    expect: {t: [0x22b52b3dae3ad3e, 24, 25, 26]}
  - name: U to U
    given: {u: [0xa69b38317aa9d944, 0x5774c1605c354aad]}
    run: hl.miadd u#1, u#2, 0x6dbf3, ->u
    expect: {u: [0x141e5eca582fba7b, 0xa69b38317aa9d944, 0x5774c1605c354aad]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x36b02d2f0b27c951, x3: 0x96dce6ef53e283e}
    run: hl.miadd x3, a0, 0x5a1bd, ->x3
    expect: {x3: 0x17d4f7f525ceba0b}
  - name: RegDst is SrcR
    given: {a0: 0xca53957c2f9845c9, x3: 0x99271e663c575a24}
    run: hl.miadd a0, x3, 0x5bc71, ->x3
    expect: {x3: 0xb6ea42a1bb0d7fad}
  - name: one register in every source
    given: {a0: -91, x3: 0x21043f46bda50d09}
    run: hl.miadd x3, x3, 0x18477, ->a0
    expect: {a0: 0xe9e4e0970d1fc038}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xfddf81a10dfa1cef, a1: -91}
    run: hl.miadd zero, a0, 0x6180d, ->a1
    expect: {a1: 0xe2470259d603e023}
  - name: SrcR is zero
    given: {a0: 0xb8d3bc4c5395480f, a1: -91}
    run: hl.miadd a0, zero, 0x5866f, ->a1
    expect: {a1: 0xb8d3bc4c5395480f}
  - name: RegDst is zero
    given: {a0: 0xe42d3a793975a2ae, a1: 0x553da5ce2659e8e9}
    run: hl.miadd a0, a1, 0x7613f, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x9f4661d889e53088, a1: 0xcc18c6c3afeec3c9, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.miadd a0, a1, 0x4d754, ->discard26
      hl.miadd a0, a1, 0x4d754, ->discard29
      hl.miadd a0, a1, 0x4d754, ->discard27
      hl.miadd a0, a1, 0x4d754, ->discard28
      hl.miadd a0, a1, 0x4d754, ->discard24
      hl.miadd a0, a1, 0x4d754, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x384cb4ed870bf851, t: [0x5c7e8b36be1baf55]}
    run: hl.miadd t#1, a0, 0x18045, ->t; hl.miadd t#1, a0, 0x18045, ->t
    expect: {t: [0xd4a0a86573828aff, 0x988f99ce18cf1d2a, 0x5c7e8b36be1baf55]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xbabe515c0de18abc, 30, 31]}
    run: hl.miadd t#3, u#2, 0x62a8a, ->a0
  - name: SrcR finds no u#2
    given: {t: [0xee679c3eabf5ec85, 25, 26, 27], u: [28]}
    run: hl.miadd t#1, u#2, 0x339ec, ->a0
