id: PTO-AVS-BRU-CMP-LTU-BOUND-001
summary: CMP.LTU at the limits of its operands, and where it faults
instruction: CMP.LTU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a2: -91}
  run: cmp.ltu a0, a1, ->a2
  cases:
  - name: equal to 0
    expect: {a2: 0}
  - name: one less than 0
    given: {a0: -1}
    expect: {a2: 0}
  - name: equal to 1
    given: {a0: 1, a1: 1}
    expect: {a2: 0}
  - name: one less than 1
    given: {a1: 1}
    expect: {a2: 1}
  - name: equal to -1
    given: {a0: -1, a1: -1}
    expect: {a2: 0}
  - name: one less than -1
    given: {a0: -2, a1: -1}
    expect: {a2: 1}
  - name: equal to the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 0}
  - name: one less than the largest
    given: {a0: 0x7ffffffffffffffe, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
  - name: equal to the smallest
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: one less than the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 1}
  - name: only bit 7 differs
    given: {a0: 0x6ea6bc78bfa1891a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 1}
  - name: only bit 13 differs
    given: {a0: 0x6ea6bc78bfa1a99a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 0}
  - name: only bit 16 differs
    given: {a0: 0x6ea6bc78bfa0899a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 1}
  - name: only bit 31 differs
    given: {a0: 0x6ea6bc783fa1899a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 1}
  - name: only bit 32 differs
    given: {a0: 0x6ea6bc79bfa1899a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 0}
  - name: only bit 41 differs
    given: {a0: 0x6ea6be78bfa1899a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 0}
  - name: only bit 54 differs
    given: {a0: 0x6ee6bc78bfa1899a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 0}
  - name: only bit 63 differs
    given: {a0: 0xeea6bc78bfa1899a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 0}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  given: {a2: -91}
  cases:
  - name: equal to a negative word
    given: {a0: 0x1ccfec5f9ee557a6, a1: 0x1ccfec5f9ee557a6}
    run: cmp.ltu a0, a1, ->a2
    expect: {a2: 0}
  - name: one less than a negative word
    given: {a0: 0x1ccfec5f9ee557a5, a1: 0x1ccfec5f9ee557a6}
    run: cmp.ltu a0, a1, ->a2
    expect: {a2: 1}
  - name: equal to a negative word, .sw
    given: {a0: 0xffffffff95380987, a1: 0x1350baa795380987}
    run: cmp.ltu a0, a1.sw, ->a2
    expect: {a2: 0}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffff95380986, a1: 0x1350baa795380987}
    run: cmp.ltu a0, a1.sw, ->a2
    expect: {a2: 1}
  - name: equal to a positive word, .sw
    given: {a0: 0x726cc036, a1: 0x93ddd79b726cc036}
    run: cmp.ltu a0, a1.sw, ->a2
    expect: {a2: 0}
  - name: one less than a positive word, .sw
    given: {a0: 0x726cc035, a1: 0x93ddd79b726cc036}
    run: cmp.ltu a0, a1.sw, ->a2
    expect: {a2: 1}
  - name: equal to a negative word, .uw
    given: {a0: 0x979a4aa9, a1: 0x7ed1b421979a4aa9}
    run: cmp.ltu a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: one less than a negative word, .uw
    given: {a0: 0x979a4aa8, a1: 0x7ed1b421979a4aa9}
    run: cmp.ltu a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: equal to a positive word, .uw
    given: {a0: 0x4483bb4f, a1: 0xe88a34954483bb4f}
    run: cmp.ltu a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: one less than a positive word, .uw
    given: {a0: 0x4483bb4e, a1: 0xe88a34954483bb4f}
    run: cmp.ltu a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: equal to a negative word, .alias3
    given: {a0: 0x4a6e0a7fbc13c52f, a1: 0x4a6e0a7fbc13c52f}
    run: cmp.ltu a0, a1.alias3, ->a2
    expect: {a2: 0}
  - name: one less than a negative word, .alias3
    given: {a0: 0x4a6e0a7fbc13c52e, a1: 0x4a6e0a7fbc13c52f}
    run: cmp.ltu a0, a1.alias3, ->a2
    expect: {a2: 1}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0xb5e7e46ba705e0b3, 25, 26, 27], u: [28, 29, 0xb5e7e46ba705e0b4, 31]}
    run: cmp.ltu t#1, u#3, ->u
    expect: {u: [1, 28, 29, 0xb5e7e46ba705e0b4]}
  - name: U to T
    given: {t: [0xde9ad11e5d01bc27, 25, 26, 27], u: [28, 29, 30, 0x5d01bc27]}
    run: cmp.ltu u#4, t#1.uw, ->t
    expect: {t: [0, 0xde9ad11e5d01bc27, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x8e982fbe62cc5f0, s0: 0xffffffffe62cc5f0}
    run: cmp.ltu s0, a0.sw, ->s0
    expect: {s0: 0}
  - name: RegDst is SrcR
    given: {a0: 0xb5a11a79f565f2, s0: 0xb5a11a79f565f3}
    run: cmp.ltu a0, s0.alias3, ->s0
    expect: {s0: 1}
  - name: one register in every source
    given: {a0: -91, s0: 0xd93989441aae49bb}
    run: cmp.ltu s0, s0.alias3, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xc9d3d12a8d06fe36, a1: -91}
    run: cmp.ltu zero, a0, ->a1
    expect: {a1: 1}
  - name: SrcR is zero
    given: {a0: 0xffffffff94e51f3e, a1: -91}
    run: cmp.ltu a0, zero.sw, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x3feb5f73, a1: 0x8b049e203feb5f74}
    run: cmp.ltu a0, a1.sw, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x11124f53, a1: 0x7601888011124f54}
    run: cmp.ltu a0, a1.uw, ->discard28
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xe8fe79d062a86f3f, 30, 31]}
    run: cmp.ltu t#3, u#2.uw, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x1c41b374de0dfe33, 25, 26, 27], u: [28]}
    run: cmp.ltu t#1, u#2.alias3, ->a0
