id: PTO-AVS-SCALAR-ADD-ALIASES-001
summary: ADD takes its sources from any register or queue, and sends its result to any
instruction: ADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x42d813f6434525ea], u: [0x18a7d6d70eb2dd14, 29, 30, 31]}
    run: add t#4, u#1.neg<<12, ->u
    expect: {u: [0xc56aa30b1573e5ea, 0x18a7d6d70eb2dd14, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 0x8741979f0604a7af], u: [28, 29, 0xa21a1be7a1b43008, 31]}
    run: add u#3, t#4.uw<<25, ->t
    expect: {t: [0xa2262536ffb43008, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x6ae69cc6e69932fd, s0: 0x3b2fb2b7bea1a373}
    run: add s0, a0.uw<<13, ->s0
    expect: {s0: 0x3b2fcf8ae5014373}
  - name: RegDst is SrcR
    given: {a0: 0x55ad117f4379881c, s0: 0x73ff0130a455ca85}
    run: add a0, s0.neg<<31, ->s0
    expect: {s0: 0x3822c3cc379881c}
  - name: one register in every source
    given: {a0: -91, s0: 0xa7d3a76967a9c441}
    run: add s0, s0.sw<<31, ->a0
    expect: {a0: 0xdba88989e7a9c441}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xc8c49d6517bca7eb, a1: -91}
    run: add zero, a0.uw<<22, ->a1
    expect: {a1: 0x5ef29fac00000}
  - name: SrcR is zero
    given: {a0: 0xc2e3b42c5423c2f1, a1: -91}
    run: add a0, zero.neg<<12, ->a1
    expect: {a1: 0xc2e3b42c5423c2f1}
  - name: RegDst is zero
    given: {a0: 0xb4372c81040be8c3, a1: 0x69e38e8958d36829}
    run: add a0, a1.neg<<17, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xffab0c17afda647b, a1: 0x9ce3245c3c177a3a}
    run: add a0, a1.uw<<12, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x754c3e18ea3f04f8, t: [0xc07bc6492525d498]}
    run: add t#1, a0.neg<<21, ->t; add t#1, a0.neg<<21, ->t
    expect: {t: [0x3a413687e725d498, 0xfd5e7e688625d498, 0xc07bc6492525d498]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x6e8b1bb6801005d1, 30, 31]}
    run: add t#4, u#2.sw<<27, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x158e764558787b0b, 25, 26, 27], u: [28, 29]}
    run: add t#1, u#3.uw<<27, ->a0
