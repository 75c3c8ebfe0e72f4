id: PTO-AVS-SCALAR-XORW-ALIASES-001
summary: XORW takes its sources from any register or queue, and sends its result to any
instruction: XORW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8c22d9d9f0107ac6], u: [28, 29, 0x3675f18e620acaa2, 31]}
    run: xorw t#4, u#3<<21, ->u
    expect: {u: [0xffffffffa4507ac6, 28, 29, 0x3675f18e620acaa2]}
  - name: U to T
    given: {t: [0x3cb4f0a393376c72, 25, 26, 27], u: [28, 29, 30, 0x4e3f279cbce371d4]}
    run: xorw u#4, t#1<<25, ->t
    expect: {t: [0x58e371d4, 0x3cb4f0a393376c72, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xcf14180ed5a53443, s0: 0x95da2ab21a74f697}
    run: xorw s0, a0<<2, ->s0
    expect: {s0: 0x4ce0279b}
  - name: RegDst is SrcR
    given: {a0: 0xde15e8f86f05e455, s0: 0xdfdb2e0c7376a758}
    run: xorw a0, s0<<26, ->s0
    expect: {s0: 0xf05e455}
  - name: one register in every source
    given: {a0: -91, s0: 0xc77a12c64f7dd984}
    run: xorw s0, s0.not<<27, ->a0
    expect: {a0: 0xffffffff977dd984}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xb3d7a344c4b77e, a1: -91}
    run: xorw zero, a0.uw<<2, ->a1
    expect: {a1: 0x1312ddf8}
  - name: SrcR is zero
    given: {a0: 0x1931ac4abdaed994, a1: -91}
    run: xorw a0, zero.not<<2, ->a1
    expect: {a1: 0x42512668}
  - name: RegDst is zero
    given: {a0: 0xf4d6e3df4fe306ef, a1: 0x37821e8c4ad56e3d}
    run: xorw a0, a1.sw<<25, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x4a98eae5b8306be7, a1: 0xd44a399d4d6dbed4}
    run: xorw a0, a1<<20, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xd450d8e2b28d4c98, t: [0xfe128f9e800c2f57]}
    run: xorw t#1, a0.not<<8, ->t; xorw t#1, a0.not<<8, ->t
    expect: {t: [0xffffffff800c2f57, 0xfffffffff2bf4857, 0xfe128f9e800c2f57]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x2b1c4ac89f3a323, 30, 31]}
    run: xorw t#2, u#2.sw<<18, ->a0
  - name: SrcR finds no u#1
    given: {t: [0xe6752e98d59c03d7, 25, 26, 27]}
    run: xorw t#1, u#1.sw<<1, ->a0
