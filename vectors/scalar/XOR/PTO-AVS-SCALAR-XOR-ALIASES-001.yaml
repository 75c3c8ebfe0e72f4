id: PTO-AVS-SCALAR-XOR-ALIASES-001
summary: XOR takes its sources from any register or queue, and sends its result to any
instruction: XOR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0xbb1c9f4316bb0ffd, 25, 26, 27], u: [28, 0xc9d6b032f84690a1, 30, 31]}
    run: xor t#1, u#2.sw<<26, ->u
    expect: {u: [0x44fd850192bb0ffd, 28, 0xc9d6b032f84690a1, 30]}
  - name: U to T
    given: {t: [0x2241d1de964fa68f, 25, 26, 27], u: [28, 29, 30, 0x474fe12e4f9bb6e5]}
    run: xor u#4, t#1<<4, ->t
    expect: {t: [0x6352fcc72b61de15, 0x2241d1de964fa68f, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x76c83a79f21f43fa, s0: 0xe0c5fe5f31e4321f}
    run: xor s0, a0.sw<<8, ->s0
    expect: {s0: 0x1f3a01ad2ea7c81f}
  - name: RegDst is SrcR
    given: {a0: 0x21a331c29ba5e31c, s0: 0x51028fa888d3e9b7}
    run: xor a0, s0.not<<13, ->s0
    expect: {s0: 0x8fa9df27196ce31c}
  - name: one register in every source
    given: {a0: -91, s0: 0xc482efc6718d5304}
    run: xor s0, s0.not<<23, ->a0
    expect: {a0: 0xd845d6900c0d5304}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x453aaac456f27383, a1: -91}
    run: xor zero, a0, ->a1
    expect: {a1: 0x453aaac456f27383}
  - name: SrcR is zero
    given: {a0: 0x8caf4b7e9d2d2b34, a1: -91}
    run: xor a0, zero.not<<30, ->a1
    expect: {a1: 0x7350b4815d2d2b34}
  - name: RegDst is zero
    given: {a0: 0x6e9b931bf592264a, a1: 0x8a08225a3ba39fe2}
    run: xor a0, a1.uw<<1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x78c26493b707f6cf, a1: 0x33571ed870cf2f8}
    run: xor a0, a1.uw<<30, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x74beacff1373e476, t: [0x9bb40d0c3bfc392f]}
    run: xor t#1, a0.not<<24, ->t; xor t#1, a0.not<<24, ->t
    expect: {t: [0x9bb40d0c3bfc392f, 0x9b588117b2fc392f, 0x9bb40d0c3bfc392f]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x9785b4dea8b4b69c, 30, 31]}
    run: xor t#4, u#2.sw<<31, ->a0
  - name: SrcR finds no u#4
    given: {t: [0xe0f7d6804c7a9474, 25, 26, 27], u: [28, 29, 30]}
    run: xor t#1, u#4.uw<<15, ->a0
