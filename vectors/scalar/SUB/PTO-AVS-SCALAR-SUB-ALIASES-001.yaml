id: PTO-AVS-SCALAR-SUB-ALIASES-001
summary: SUB takes its sources from any register or queue, and sends its result to any
instruction: SUB
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x950a5a21cf1138f2, 26, 27], u: [0xa211d1f45a34931a, 29, 30, 31]}
    run: sub t#2, u#1<<9, ->u
    expect: {u: [0x7166716d65eb04f2, 0xa211d1f45a34931a, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 0x2203ab63bba52996], u: [0x268a08a295af0920, 29, 30, 31]}
    run: sub u#1, t#4.uw<<25, ->t
    expect: {t: [0x2512be4f69af0920, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xde34308350cabf6b, s0: 0xdfae52a201e60fcc}
    run: sub s0, a0.uw<<3, ->s0
    expect: {s0: 0xdfae529f7b901474}
  - name: RegDst is SrcR
    given: {a0: 0xd3654657e9225ad2, s0: 0x8f5239e3a66f8879}
    run: sub a0, s0.sw<<29, ->s0
    expect: {s0: 0xde975548c9225ad2}
  - name: one register in every source
    given: {a0: -91, s0: 0xfd7c44700fa897d8}
    run: sub s0, s0<<23, ->a0
    expect: {a0: 0xc574702423a897d8}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x5f1a61a68106c851, a1: -91}
    run: sub zero, a0<<21, ->a1
    expect: {a1: 0xcb2fdf26f5e00000}
  - name: SrcR is zero
    given: {a0: 0x321e5dd224770c07, a1: -91}
    run: sub a0, zero<<9, ->a1
    expect: {a1: 0x321e5dd224770c07}
  - name: RegDst is zero
    given: {a0: 0xb05108667ed62a51, a1: 0x18ade5a5c73e4635}
    run: sub a0, a1.neg<<3, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xfbd0c88c2de2e21e, a1: 0xfe7863f55a9e10b0}
    run: sub a0, a1.sw<<29, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xb58a88736db27308, t: [0xbc3e4412261d9b9b]}
    run: sub t#1, a0.sw<<2, ->t; sub t#1, a0.sw<<2, ->t
    expect: {t: [0xbc3e440eb88a035b, 0xbc3e44106f53cf7b, 0xbc3e4412261d9b9b]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x12eb32964f74bc50, 30, 31]}
    run: sub t#3, u#2.uw<<2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x89fc4f927408bb40, 25, 26, 27], u: [28, 29, 30]}
    run: sub t#1, u#4.uw<<10, ->a0
