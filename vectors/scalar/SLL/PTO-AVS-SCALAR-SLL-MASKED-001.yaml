id: PTO-AVS-SCALAR-SLL-MASKED-001
summary: SLL takes the low bits of a count from any source
instruction: SLL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The count is taken modulo 64
  given: {a2: -91}
  run: sll a0, a1, ->a2
  cases:
  - name: negative, by 0
    given: {a0: 0x996426385eed2c9b}
    expect: {a2: 0x996426385eed2c9b}
  - name: positive, by 0
    given: {a0: 0x669bd9c7a112d364}
    expect: {a2: 0x669bd9c7a112d364}
  - name: negative, by the width
    given: {a0: 0xa5a08c4f32b45853, a1: 64}
    expect: {a2: 0xa5a08c4f32b45853}
  - name: positive, by the width
    given: {a0: 0x5a5f73b0cd4ba7ac, a1: 64}
    expect: {a2: 0x5a5f73b0cd4ba7ac}
  - name: negative, by the width and 1
    given: {a0: 0x8fdfefee1022953f, a1: 65}
    expect: {a2: 0x1fbfdfdc20452a7e}
  - name: positive, by the width and 1
    given: {a0: 0x70201011efdd6ac0, a1: 65}
    expect: {a2: 0xe0402023dfbad580}
  - name: negative, by -1
    given: {a0: 0x8a23a91a29f553c9, a1: -1}
    expect: {a2: 0x8000000000000000}
  - name: positive, by -1
    given: {a0: 0x75dc56e5d60aac36, a1: -1}
    expect: {a2: 0}
  - name: negative, by any word
    given: {a0: 0x9850fd166bb5dde9, a1: 0xfb4db8fcc5e6ed0}
    expect: {a2: 0xfd166bb5dde90000}
  - name: positive, by any word
    given: {a0: 0x67af02e9944a2216, a1: 0xfb4db8fcc5e6ed0}
    expect: {a2: 0x2e9944a22160000}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x7c103862aa8862ff, 27], u: [0xd1e14fd690abaea5, 29, 30, 31]}
    run: sll t#3, u#1, ->u
    expect: {u: [0x510c5fe000000000, 0xd1e14fd690abaea5, 29, 30]}
  - name: U to T
    given: {t: [0xf8d82116832ea3b0, 25, 26, 27], u: [28, 29, 30, 0xb4d18bce3ba0835d]}
    run: sll u#4, t#1, ->t
    expect: {t: [0x835d000000000000, 0xf8d82116832ea3b0, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x5b5594b996c2891c, s0: 0xbdfd16168deb5f4a}
    run: sll s0, a0, ->s0
    expect: {s0: 0x68deb5f4a0000000}
  - name: RegDst is SrcR
    given: {a0: 0xf3834de8a6cd7a85, s0: 0x4796a9c2a78c19f9}
    run: sll a0, s0, ->s0
    expect: {s0: 0xa00000000000000}
  - name: one register in every source
    given: {a0: -91, s0: 0x5fa0ae05f9a0b990}
    run: sll s0, s0, ->a0
    expect: {a0: 0xae05f9a0b9900000}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x3261b40d8870d026, a1: -91}
    run: sll zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x361422b1e788602d, a1: -91}
    run: sll a0, zero, ->a1
    expect: {a1: 0x361422b1e788602d}
  - name: RegDst is zero
    given: {a0: 0x19871f10d2c00353, a1: 0xc06c9b75a7a685f1}
    run: sll a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x9bd0e8635bdbf74e, a1: 0xed3cd8e15c62745a}
    run: sll a0, a1, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xfd3f3bef2281d307, t: [0x1dbdc35576eab970]}
    run: sll t#1, a0, ->t; sll t#1, a0, ->t
    expect: {t: [0x70d55dbaae5c0000, 0xdee1aabb755cb800, 0x1dbdc35576eab970]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x1d8035c75193d09c, 30, 31]}
    run: sll t#3, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0xd6c3f4fbf69b800b, 25, 26, 27], u: [28, 29]}
    run: sll t#1, u#3, ->a0
