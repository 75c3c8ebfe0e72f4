id: PTO-AVS-SCALAR-SRL-MASKED-001
summary: SRL takes the low bits of a count from any source
instruction: SRL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The count is taken modulo 64
  given: {a2: -91}
  run: srl a0, a1, ->a2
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
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xd2fb4076c3c5263e], u: [28, 0xa7b8d54379967d5a, 30, 31]}
    run: srl t#4, u#2, ->u
    expect: {u: [0x34bed01db0, 28, 0xa7b8d54379967d5a, 30]}
  - name: U to T
    given: {t: [24, 0xf5d6782c58d677de, 26, 27], u: [28, 29, 30, 0xa6ab77026bbcf108]}
    run: srl u#4, t#2, ->t
    expect: {t: [0x29aaddc09, 24, 0xf5d6782c58d677de, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x40d774c4685c65da, s0: 0xcddcda96c279752c}
    run: srl s0, a0, ->s0
    expect: {s0: 0x337736a5b0}
  - name: RegDst is SrcR
    given: {a0: 0x1939ae40bf9849ea, s0: 0xa582622c0b1d7dc4}
    run: srl a0, s0, ->s0
    expect: {s0: 0x1939ae40bf9849e}
  - name: one register in every source
    given: {a0: -91, s0: 0x68af8529ee740a9}
    run: srl s0, s0, ->a0
    expect: {a0: 0x3457c}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xab393b7b2a4401f1, a1: -91}
    run: srl zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xb2e0c3423f8a1ad7, a1: -91}
    run: srl a0, zero, ->a1
    expect: {a1: 0xb2e0c3423f8a1ad7}
  - name: RegDst is zero
    given: {a0: 0xb569fe571cbc7f1, a1: 0x4f39681b2dbca065}
    run: srl a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x3db5b184196fe37c, a1: 0x95836067886315c0}
    run: srl a0, a1, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x49b94d9713845979, t: [0xee0c0e4de0dfe02b]}
    run: srl t#1, a0, ->t; srl t#1, a0, ->t
    expect: {t: [0, 119, 0xee0c0e4de0dfe02b]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xcd2934f11669792, 30, 31]}
    run: srl t#1, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x58ac4f45c7af5921, 25, 26, 27], u: [28, 29]}
    run: srl t#1, u#3, ->a0
