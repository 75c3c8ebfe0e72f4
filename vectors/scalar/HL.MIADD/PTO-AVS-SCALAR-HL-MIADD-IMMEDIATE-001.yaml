id: PTO-AVS-SCALAR-HL-MIADD-IMMEDIATE-001
summary: HL.MIADD at the limits of its factor
instruction: HL.MIADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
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
    run: hl.miadd a0, a1, 1, ->a2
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
    run: hl.miadd a0, a1, 1, ->a2
    expect: {a2: 0}
  - name: 0 and -1
    given: {a1: -1}
    run: hl.miadd a0, a1, 1, ->a2
    expect: {a2: -1}
  - name: "-1 and 0"
    given: {a0: -1}
    run: hl.miadd a0, a1, 1, ->a2
    expect: {a2: -1}
  - name: "-1 and -1"
    given: {a0: -1, a1: -1}
    run: hl.miadd a0, a1, 1, ->a2
    expect: {a2: -2}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x17c212cfd6ebe3f5, 26, 27], u: [28, 29, 30, 0x68cd4913511f3f03]}
    run: hl.miadd t#2, u#4, 0x7156d, ->u
    expect: {u: [0x8daffd8baa79f73c, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 0xf14863a45d725a10, 27], u: [28, 0x8cafc85d5ab5cc1, 30, 31]}
    run: hl.miadd u#2, t#3, 0x757a6, ->t
    expect: {t: [0xd11702fcc0dd3321, 24, 25, 0xf14863a45d725a10]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x7aa9d944db7e60c8, s0: 0x750439f185c908e5}
    run: hl.miadd s0, a0, 0x78574, ->s0
    expect: {s0: 0x38bd73a248cccb85}
  - name: RegDst is SrcR
    given: {a0: 0x5774c1605c354aad, s0: 0xf53e283eb437bde1}
    run: hl.miadd a0, s0, 0x534d9, ->s0
    expect: {s0: 0xa28b2039276bf266}
  - name: one register in every source
    given: {a0: -91, s0: 0x2f9845c9b78e325f}
    run: hl.miadd s0, s0, 0x4b6e, ->a0
    expect: {a0: 0x3f785b3d3f69ac31}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xbda50d090e0a16ab, a1: -91}
    run: hl.miadd zero, a0, 0x4c938, ->a1
    expect: {a1: 0x477b2e2958ad3868}
  - name: SrcR is zero
    given: {a0: 0x1061537df7c0bdb1, a1: -91}
    run: hl.miadd a0, zero, 0x18e77, ->a1
    expect: {a1: 0x1061537df7c0bdb1}
  - name: RegDst is zero
    given: {a0: 0x687a1b66983449ae, a1: 0x9ecc6dd33a130117}
    run: hl.miadd a0, a1, 0x49d48, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xeff33d6aab9ad722, a1: 0x4eacc727d0f5d026}
    run: hl.miadd a0, a1, 0x63b66, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xd4a63c87395cbf56, t: [0x250b692a4817d353]}
    run: hl.miadd t#1, a0, 0x34500, ->t; hl.miadd t#1, a0, 0x34500, ->t
    expect: {t: [0x2cd7a642c3402f53, 0xa8f187b685ac0153, 0x250b692a4817d353]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x694b791f893b9701, 30, 31]}
    run: hl.miadd t#1, u#2, 0x14339, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x8abb028136b8af53, 25, 26, 27], u: [28, 29]}
    run: hl.miadd t#1, u#3, 0x3cb1b, ->a0
