id: PTO-AVS-SCALAR-HL-MADD-ACCUMULATE-001
summary: HL.MADD at the limits of its factors and its addend
instruction: HL.MADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The product plus SrcD, all signed, is given whole, its low half first
  given: {a3: -91, a4: -91}
  run: hl.madd a0, a1, a2, ->a3, a4
  cases:
  - name: zeros
    expect: {a3: 0, a4: 0}
  - name: all ones
    given: {a0: -1, a1: -1, a2: -1}
    expect: {a3: 0, a4: 0}
  - name: 0 and -1
    given: {a1: -1, a2: 1}
    expect: {a3: 1, a4: 0}
  - name: "-1 and 0"
    given: {a0: -1, a2: 0x7fffffffffffffff}
    expect: {a3: 0x7fffffffffffffff, a4: 0}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1, a2: 0x8000000000000000}
    expect: {a3: 0x7fffffffffffffff, a4: -1}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {a3: 0x7fffffffffffffff, a4: 0}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000, a2: -1}
    expect: {a3: 0x7fffffffffffffff, a4: 0xc000000000000000}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff, a2: 1}
    expect: {a3: 0x8000000000000001, a4: 0xc000000000000000}
  - name: equal upper halves
    given: {a0: 0xd132103f7fffffff, a1: 0xd132103f80000001, a2: 0x7fffffffffffffff}
    expect: {a3: 0xbffffffffffffffe, a4: 0x88ea7d308d5ffc0}
  - name: positive and negative
    given: {a0: 0x7b7175abed4d2c1b, a1: 0xbde2b402cf340eeb, a2: 0x8000000000000000}
    expect: {a3: 0xedd75a59d8bcf6c9, a4: 0xe01e9f2b0435f22a}
  - name: negative and positive
    given: {a0: 0x84073b81952f2474, a1: 0x6c7d7996c29fc5d7}
    expect: {a3: 0x9e543811db0e16c, a4: 0xcb7649c12252f49e}
  - name: 1 and -1
    given: {a0: 1, a1: -1, a2: -1}
    expect: {a3: -2, a4: -1}
  - name: "-1 and 2"
    given: {a0: -1, a1: 2, a2: 1}
    expect: {a3: -1, a4: -1}
  - name: the smallest and -1
    given: {a0: 0x8000000000000000, a1: -1, a2: 0x7fffffffffffffff}
    expect: {a3: -1, a4: 0}
  - name: the smallest twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000, a2: 0x8000000000000000}
    expect: {a3: 0x8000000000000000, a4: 0x3fffffffffffffff}
  - name: the largest twice
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a3: 1, a4: 0x3fffffffffffffff}
  - name: both negative
    given: {a0: 0xae2e85501b1e7926, a1: 0x8f7f9aef85564d9f, a2: -1}
    expect: {a3: 0x8e2bcc907321ac99, a4: 0x23f4aeb735c83cd2}
  - name: a carry into the high half
    given: {a0: 3, a1: 0x3fffffffffffffff, a2: 0x7fffffffffffffff}
    expect: {a3: 0x3ffffffffffffffc, a4: 1}
  - name: a borrow from the high half
    given: {a0: 0x100000000, a1: 0x100000000, a2: -1}
    expect: {a3: -1, a4: 0}
  - name: any addend
    given: {a0: 0x5e1355973fea7251, a1: 0xa5570c61aaea1df3, a2: 0x8344f0d72a5d21dd}
    expect: {a3: 0xf0bb8a8dace4d1c0, a4: 0xdeaf1db21ed3c6db}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x7431cfdf91430fa5, 25, 0xda19b5fd5c3074bc, 27], u: [28, 0x891d40f9fb560676, 30, 31]}
    run: hl.madd t#1, u#2, t#3, ->u, t
    expect: {t: [0xca0a1f818a4c3f92, 0x7431cfdf91430fa5, 25, 0xda19b5fd5c3074bc], u: [0xbd4ac8ccebe588ca, 28, 0x891d40f9fb560676, 30]}
  - name: U to T
    given: {t: [24, 0x2ea52a646d0d9ac6, 26, 27], u: [28, 29, 0x43021b7d46aeb8d8, 0x821e62ef4b04d430]}
    run: hl.madd u#3, t#2, u#4, ->t, u
    expect: {t: [0x9089a24c6c51bb40, 24, 0x2ea52a646d0d9ac6, 26], u: [0xc359c64dc52b3ae, 28, 29, 0x43021b7d46aeb8d8]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0xda30f25c5357d9ef, a1: 0x70681a4cece532e0, a2: -91, s0: 0x338713252382fd71}
    run: hl.madd s0, a0, a1, ->s0, a2
    expect: {a2: 0xf863cd44591badd5, s0: 0xecb7e55ee16b985f}
  - name: RegDst1 is SrcR
    given: {a0: 0x38d0920d90a4bc7f, a1: 0x7b7c44e365a251be, a2: -91, s0: 0x12df14d78bb1e46}
    run: hl.madd a0, s0, a1, ->a2, s0
    expect: {a2: 0xb9aaed707989be78, s0: 0x4302c944f9107a}
  - name: RegDst0 is SrcD
    given: {a0: 0xe8d0d988b4aa5b54, a1: 0x9b72041359de9d41, a2: -91, s0: 0x8f1063077279002d}
    run: hl.madd a0, a1, s0, ->s0, a2
    expect: {a2: 0x91b46cf725bf84b, s0: 0x865672413294b481}
  - name: RegDst1 is SrcL
    given: {a0: 0xe90d4c00f5be797d, a1: 0xa5a24e9ab3ce471e, a2: -91, s0: 0xa8b8267c6e1a3a56}
    run: hl.madd s0, a0, a1, ->a2, s0
    expect: {a2: 0xbd2642b27603691c, s0: 0x7d2ebfb1e1178dc}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x7cf41ab912940b58}
    run: hl.madd s0, s0, s0, ->a0, a1
    expect: {a0: 0x4a53871e90d4b998, a1: 0x3cfd62a63d94f2c5}
  - name: both results to one register
    given: {a0: 0x85d925cf67022a80, a1: 0x5df4461fc7dd480a, a2: 0xceccb75db78b11a7, s0: -91}
    run: hl.madd a0, a1, a2, ->s0, s0
    expect: {s0: 0xd32b543e985e7843}
  - name: both results to one queue
    given: {a0: 0x6c699f2ea4e0cf7f, a1: 0xeec681d4e633e10, a2: 0x5eafbf0f36700c75}
    run: hl.madd a0, a1, a2, ->t, t
    expect: {t: [0x651e42a9dd87b7d, 0xbbf45973e6dac665]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a3: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc661bf680538fc6e, a1: 0x70311266af11783e, a2: -91}
    run: hl.madd zero, a0, a1, ->a2, a3
    expect: {a2: 0x70311266af11783e, a3: 0}
  - name: SrcR is zero
    given: {a0: 0xa6b5c07eca92282a, a1: 0xafd802555640b6e8, a2: -91}
    run: hl.madd a0, zero, a1, ->a2, a3
    expect: {a2: 0xafd802555640b6e8, a3: -1}
  - name: SrcD is zero
    given: {a0: 0xa4276bdaf484bd82, a1: 0x6731ee3d2d102246, a2: -91}
    run: hl.madd a0, a1, zero, ->a2, a3
    expect: {a2: 0x997733ee2f97158c, a3: 0xdaf9f27770c99c47}
  - name: RegDst0 is zero
    given: {a0: 0x8c79883ab12933c5, a1: 0x67b8b6bf1fff4232, a2: 0xb0390fa26bb06002}
    run: hl.madd a0, a1, a2, ->zero, a3
    expect: {a3: 0xd1318ab1ae8ccddd}
  - name: RegDst1 discards
    given: {a0: 0xeefad6d8860a535d, a1: 0x63de26d9c67730db, a2: 0x1b8ff80b400aee5e}
    run: hl.madd a0, a1, a2, ->a3, discard25
    expect: {a3: 0x53871f8388bcaeed}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xb57442752fa7eab4, a1: 0xb11532ce49b82e9e, t: [0x81c390bbdbb76ff3]}
    run: hl.madd t#1, a0, a1, ->t, t; hl.madd t#1, a0, a1, ->t, t
    expect: {t: [0xf54bbf5d7b5dd417, 0xf341088aec9530ce, 0x24c260712df2803c, 0xd7948001178c037a]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x171efc18b2bd06ee, 0x972758b307a6a2cf, 31]}
    run: hl.madd t#4, u#2, u#3, ->a0, a1
  - name: SrcR finds no u#3
    given: {t: [0x11810be260021c4c, 25, 0xced82b23a1a8b3b2, 27], u: [28, 29]}
    run: hl.madd t#1, u#3, t#3, ->a0, a1
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [0xbf98ebb1e0fda797, 0xc7d2ecc5d16f7db2, 30, 31]}
    run: hl.madd u#1, u#2, t#3, ->a0, a1
