id: PTO-AVS-SCALAR-SRL-MASKED-001
summary: SRL takes the low bits of a count from any source
instruction: SRL
origin: avs fill, with the model's results
run: srl a0, a1, ->a2
cases:
- rule: The count is taken modulo 64
  given: {a2: -91}
  cases:
  - name: negative, by 0
    given: {a0: 0xa28f05aea45f036f}
    expect: {a2: 0xa28f05aea45f036f}
  - name: positive, by 0
    given: {a0: 0x5d70fa515ba0fc90}
    expect: {a2: 0x5d70fa515ba0fc90}
  - name: negative, by the width
    given: {a0: 0xbd549af90f796989, a1: 64}
    expect: {a2: 0xbd549af90f796989}
  - name: positive, by the width
    given: {a0: 0x42ab6506f0869676, a1: 64}
    expect: {a2: 0x42ab6506f0869676}
  - name: negative, by the width and 1
    given: {a0: 0xbcc38fc7f5cb6519, a1: 65}
    expect: {a2: 0x5e61c7e3fae5b28c}
  - name: positive, by the width and 1
    given: {a0: 0x433c70380a349ae6, a1: 65}
    expect: {a2: 0x219e381c051a4d73}
  - name: negative, by -1
    given: {a0: 0xaac59d895eaa0167, a1: -1}
    expect: {a2: 1}
  - name: positive, by -1
    given: {a0: 0x553a6276a155fe98, a1: -1}
    expect: {a2: 0}
  - name: negative, by any word
    given: {a0: 0x84e3c218681c80e7, a1: 0x9328fa98b7e7bfd4}
    expect: {a2: 0x84e3c218681}
  - name: positive, by any word
    given: {a0: 0x7b1c3de797e37f18, a1: 0x9328fa98b7e7bfd4}
    expect: {a2: 0x7b1c3de797e}
  - name: negative, by twice the width
    given: {a0: 0x8bcf3d9b8fb4951d, a1: 0x80}
    expect: {a2: 0x8bcf3d9b8fb4951d}
  - name: positive, by twice the width
    given: {a0: 0x7430c264704b6ae2, a1: 0x80}
    expect: {a2: 0x7430c264704b6ae2}
  - name: negative, by bit 32 and 3
    given: {a0: 0x8f0eb67097fef9cf, a1: 0x100000003}
    expect: {a2: 0x11e1d6ce12ffdf39}
  - name: positive, by bit 32 and 3
    given: {a0: 0x70f1498f68010630, a1: 0x100000003}
    expect: {a2: 0xe1e2931ed0020c6}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6bbcf10854cddb5e], u: [28, 29, 30, 0x58d677dea6ab7702]}
    run: srl t#4, u#4, ->u
    expect: {u: [0x1aef3c42153376d7, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xa582622c0b1d7dc4], u: [28, 29, 30, 0x1939ae40bf9849ea], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: srl u#4, t#4, ->t
    expect: {t: [0x1939ae40bf9849e, 24, 25, 26]}
  - name: U to U
    given: {u: [0x46a7bc3c4a2fdabd, 0x68af8529ee740a9]}
    run: srl u#1, u#2, ->u
    expect: {u: [0x2353de, 0x46a7bc3c4a2fdabd, 0x68af8529ee740a9]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x2a4401f1e4d48244, x3: 0x46f143365d89c28a}
    run: srl x3, a0, ->x3
    expect: {x3: 0x46f143365d89c28}
  - name: RegDst is SrcR
    given: {a0: 0x272945d1ab393b7b, x3: 0xf635a35142d666c2}
    run: srl a0, x3, ->x3
    expect: {x3: 0x9ca51746ace4ede}
  - name: one register in every source
    given: {a0: -91, x3: 0xe56519541077894f}
    run: srl x3, x3, ->a0
    expect: {a0: 0x1caca32a820ef}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x5f90fc6ff3fcbb07, a1: -91}
    run: srl zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x47ceee7f466e11c6, a1: -91}
    run: srl a0, zero, ->a1
    expect: {a1: 0x47ceee7f466e11c6}
  - name: RegDst is zero
    given: {a0: 0xbc79d5f025b49ba5, a1: 0xc28c0f87c073e493}
    run: srl a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xb7bb50549b94d97, a1: 0x4bc9aa74130f9a68, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      srl a0, a1, ->discard24
      srl a0, a1, ->discard27
      srl a0, a1, ->discard25
      srl a0, a1, ->discard28
      srl a0, a1, ->discard29
      srl a0, a1, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xaa370de040a84095, t: [0x2c0ce34396db98b5]}
    run: srl t#1, a0, ->t; srl t#1, a0, ->t
    expect: {t: [0xb0338, 0x160671a1cb6, 0x2c0ce34396db98b5]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xd7bd13e873cf06cc, 30, 31]}
    run: srl t#1, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x6d4bedf326a0efe0, 25, 26, 27], u: [28, 29]}
    run: srl t#1, u#3, ->a0
