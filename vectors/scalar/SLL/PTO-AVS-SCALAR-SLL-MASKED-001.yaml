id: PTO-AVS-SCALAR-SLL-MASKED-001
summary: SLL takes the low bits of a count from any source
instruction: SLL
origin: avs fill, with the model's results
run: sll a0, a1, ->a2
cases:
- rule: The count is taken modulo 64
  given: {a2: -91}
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
  - name: negative, by twice the width
    given: {a0: 0xb857559fbc5e5961, a1: 0x80}
    expect: {a2: 0xb857559fbc5e5961}
  - name: positive, by twice the width
    given: {a0: 0x47a8aa6043a1a69e, a1: 0x80}
    expect: {a2: 0x47a8aa6043a1a69e}
  - name: negative, by bit 32 and 3
    given: {a0: 0xa0fbf1e755779d01, a1: 0x100000003}
    expect: {a2: 0x7df8f3aabbce808}
  - name: positive, by bit 32 and 3
    given: {a0: 0x5f040e18aa8862fe, a1: 0x100000003}
    expect: {a2: 0xf82070c5544317f0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x3ba0835d122f5f8d], u: [28, 29, 30, 0x832ea3b0b4d18bce]}
    run: sll t#4, u#4, ->u
    expect: {u: [0x20d7448bd7e34000, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x4796a9c2a78c19f9], u: [28, 29, 30, 0xf3834de8a6cd7a85], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: sll u#4, t#4, ->t
    expect: {t: [0xa00000000000000, 24, 25, 26]}
  - name: U to U
    given: {u: [0xc9883119a80314f1, 0x5fa0ae05f9a0b990]}
    run: sll u#1, u#2, ->u
    expect: {u: [0x3119a80314f10000, 0xc9883119a80314f1, 0x5fa0ae05f9a0b990]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x8870d026280c76a3, x3: 0x7663cee883363adc}
    run: sll x3, a0, ->x3
    expect: {x3: 0x19b1d6e000000000}
  - name: RegDst is SrcR
    given: {a0: 0xb7d7fc993261b40d, x3: 0x85e8479a435b04d1}
    run: sll a0, x3, ->x3
    expect: {x3: 0xf93264c3681a0000}
  - name: one register in every source
    given: {a0: -91, x3: 0x3c7245491b5dd6e7}
    run: sll x3, x3, ->a0
    expect: {a0: 0xaeeb738000000000}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x70d9337b1f8b08d7, a1: -91}
    run: sll zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x8fe1116468d445be, a1: -91}
    run: sll a0, zero, ->a1
    expect: {a1: 0x8fe1116468d445be}
  - name: RegDst is zero
    given: {a0: 0x408ba0dcbc6abf8, a1: 0x4bcbe6456f010083}
    run: sll a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xd8d5090f23506adc, a1: 0x1dbdc35576eab970, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      sll a0, a1, ->discard29
      sll a0, a1, ->discard24
      sll a0, a1, ->discard25
      sll a0, a1, ->discard28
      sll a0, a1, ->discard27
      sll a0, a1, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x79d51ef18494a72, t: [0x3df634913491aece]}
    run: sll t#1, a0, ->t; sll t#1, a0, ->t
    expect: {t: [0, 0xbb38000000000000, 0x3df634913491aece]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x9212dc0adfa27f6f, 30, 31]}
    run: sll t#2, u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x17aaf6e9a7824673, 25, 26, 27], u: [28, 29, 30]}
    run: sll t#1, u#4, ->a0
