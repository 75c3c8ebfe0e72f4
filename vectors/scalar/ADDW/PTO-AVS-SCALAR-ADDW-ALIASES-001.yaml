id: PTO-AVS-SCALAR-ADDW-ALIASES-001
summary: ADDW takes its sources from any register or queue, and sends its result to any
instruction: ADDW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x1393b4699e849bfc, 25, 26, 27], u: [28, 29, 0xc37c1af72fb62e7, 31]}
    run: addw t#1, u#3<<23, ->u
    expect: {u: [0x12049bfc, 28, 29, 0xc37c1af72fb62e7]}
  - name: U to T
    given: {t: [24, 25, 26, 0x58b2f1a34592ea5f], u: [0x16aa3ef6e8571af, 29, 30, 31]}
    run: addw u#1, t#4.sw<<26, ->t
    expect: {t: [0xffffffffea8571af, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xe0b6f26796989160, s0: 0x886a6b412a8c5783}
    run: addw s0, a0.uw<<7, ->s0
    expect: {s0: 0x76d50783}
  - name: RegDst is SrcR
    given: {a0: 0x12d11602a245af2e, s0: 0x730f47aaa3d1379e}
    run: addw a0, s0.sw, ->s0
    expect: {s0: 0x4616e6cc}
  - name: one register in every source
    given: {a0: -91, s0: 0xc732a2f98f7820d3}
    run: addw s0, s0.neg<<16, ->a0
    expect: {a0: 0x6ea520d3}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x65c07419b9235577, a1: -91}
    run: addw zero, a0<<12, ->a1
    expect: {a1: 0x35577000}
  - name: SrcR is zero
    given: {a0: 0x3450f6b4bc55cdbc, a1: -91}
    run: addw a0, zero<<22, ->a1
    expect: {a1: 0xffffffffbc55cdbc}
  - name: RegDst is zero
    given: {a0: 0x83f9b39c41e27263, a1: 0xa5931746cee6add2}
    run: addw a0, a1.uw<<8, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xfca185d3ffabf383, a1: 0x833a8b1123d1ba4}
    run: addw a0, a1.neg<<25, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x296a6d7db85cd662, t: [0x3b7b26955a13e794]}
    run: addw t#1, a0.uw<<17, ->t; addw t#1, a0.uw<<17, ->t
    expect: {t: [0xffffffffb39be794, 0x6d7e794, 0x3b7b26955a13e794]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0xa143d1ac8cbcdf6e, 30, 31]}
    run: addw t#2, u#2.sw<<5, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x7b07d10e0a465827, 25, 26, 27], u: [28]}
    run: addw t#1, u#2.neg<<31, ->a0
