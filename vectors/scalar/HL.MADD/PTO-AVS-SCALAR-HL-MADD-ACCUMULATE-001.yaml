id: PTO-AVS-SCALAR-HL-MADD-ACCUMULATE-001
summary: HL.MADD at the limits of its factors and its addend
instruction: HL.MADD
origin: avs fill, with the model's results
run: hl.madd a0, a1, a2, ->a3, a4
cases:
- rule: The product plus SrcD, all signed, is given whole, its low half first
  given: {a3: -91, a4: -91}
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
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1, a2: 1}
    expect: {a3: 0x80000000, a4: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1, a2: 1}
    expect: {a3: 0x100000000, a4: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000, a2: 1}
    expect: {a3: 0x4000000000000001, a4: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1, a2: 1}
    expect: {a3: 0x80000001, a4: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1, a2: 1}
    expect: {a3: 0x100000001, a4: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000, a2: 1}
    expect: {a3: 0x100000001, a4: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000, a2: 1}
    expect: {a3: 1, a4: 0x4000000000000000}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000, a2: 1}
    expect: {a3: 1, a4: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 0xfb5606767431cfdf, 0xffe4936f583fd3a2], u: [28, 29, 30, 0x91430fa543b08950]}
    run: hl.madd t#4, u#4, t#3, ->u, t
    expect: {t: [0xbdce3a1cfb88d, 24, 25, 0xfb5606767431cfdf], u: [0x8a3ff52b15c5a47f, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x87f8cfb84cbf72ba], u: [28, 29, 0x412566e2a9d7fce9, 0x4da9a6a8da19b5fd], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.madd u#4, t#4, u#3, ->t, u
    expect: {t: [0xf8146abe7753e0bb, 24, 25, 26], u: [0xdb964b97bb77e576, 28, 29, 0x412566e2a9d7fce9]}
  - name: U to U
    given: {u: [0x43021b7d46aeb8d8, 0x2ea52a646d0d9ac6, 0x821e62ef4b04d430]}
    run: hl.madd u#1, u#2, u#3, ->u, u
    expect: {u: [0xc359c64dc52b3ae, 0x9089a24c6c51bb40, 0x43021b7d46aeb8d8, 0x2ea52a646d0d9ac6]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0xda30f25c5357d9ef, a1: 0x70681a4cece532e0, a2: -91, x3: 0x338713252382fd71}
    run: hl.madd x3, a0, a1, ->x3, a2
    expect: {a2: 0xf863cd44591badd5, x3: 0xecb7e55ee16b985f}
  - name: RegDst1 is SrcR
    given: {a0: 0x38d0920d90a4bc7f, a1: 0x7b7c44e365a251be, a2: -91, x3: 0x12df14d78bb1e46}
    run: hl.madd a0, x3, a1, ->a2, x3
    expect: {a2: 0xb9aaed707989be78, x3: 0x4302c944f9107a}
  - name: RegDst0 is SrcD
    given: {a0: 0xe8d0d988b4aa5b54, a1: 0x9b72041359de9d41, a2: -91, x3: 0x8f1063077279002d}
    run: hl.madd a0, a1, x3, ->x3, a2
    expect: {a2: 0x91b46cf725bf84b, x3: 0x865672413294b481}
  - name: RegDst1 is SrcL
    given: {a0: 0xe90d4c00f5be797d, a1: 0xa5a24e9ab3ce471e, a2: -91, x3: 0xa8b8267c6e1a3a56}
    run: hl.madd x3, a0, a1, ->a2, x3
    expect: {a2: 0xbd2642b27603691c, x3: 0x7d2ebfb1e1178dc}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x7cf41ab912940b58}
    run: hl.madd x3, x3, x3, ->a0, a1
    expect: {a0: 0x4a53871e90d4b998, a1: 0x3cfd62a63d94f2c5}
  - name: both results to one register
    given: {a0: 0x85d925cf67022a80, a1: 0x5df4461fc7dd480a, a2: 0xceccb75db78b11a7, x3: -91}
    run: hl.madd a0, a1, a2, ->x3, x3
    expect: {x3: 0xd32b543e985e7843}
  - name: both results to one queue
    given: {a0: 0x6c699f2ea4e0cf7f, a1: 0xeec681d4e633e10, a2: 0x5eafbf0f36700c75}
    run: hl.madd a0, a1, a2, ->t, t
    expect: {t: [0x651e42a9dd87b7d, 0xbbf45973e6dac665]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x538fc6e5365ac09, a1: 0xaf11783ec661bf68, a2: -91, a3: -91}
    run: hl.madd zero, a0, a1, ->a2, a3
    expect: {a2: 0xaf11783ec661bf68, a3: -1}
  - name: SrcR is zero
    given: {a0: 0xca92282aed0f3de5, a1: 0x5640b6e83d89b150, a2: -91, a3: -91}
    run: hl.madd a0, zero, a1, ->a2, a3
    expect: {a2: 0x5640b6e83d89b150, a3: 0}
  - name: SrcD is zero
    given: {a0: 0xf484bd8226a4784c, a1: 0x2d102246a4276bda, a2: -91, a3: -91}
    run: hl.madd a0, a1, zero, ->a2, a3
    expect: {a2: 0x3d8703e2a9ea34b8, a3: 0xfdfa9c122f07b2ef}
  - name: RegDst0 is zero
    given: {a0: 0x3ecd2dadb0390fa2, a1: 0x85a97cea1dd2ce27, a2: 0xefde3db372572066, a3: -91}
    run: hl.madd a0, a1, a2, ->zero, a3
    expect: {a3: 0xe1fcff2584fac255}
  - name: RegDst1 is zero
    given: {a0: 0x446c23285faf9208, a1: 0x77bd2f4efce145ad, a2: 0xab59a90e9246a365, a3: -91}
    run: hl.madd a0, a1, a2, ->a3, zero
    expect: {a3: 0x9dca30a0c7507acd}
  - name: discard codes
    given: {a0: 0x5edbbbeafe865d44, a1: 0xbd2ffc9fa1610f73, a2: 0x59bd5956ca41415e, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.madd a0, a1, a2, ->discard24, discard29
      hl.madd a0, a1, a2, ->discard28, discard25
      hl.madd a0, a1, a2, ->discard26, discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x4c1c1e88f557f5a6, a1: 0xe611e2d71c265ff2, t: [0xaaaa4799ca968127]}
    run: hl.madd t#1, a0, a1, ->t, t; hl.madd t#1, a0, a1, ->t, t
    expect: {t: [0xf875102bb04f847c, 0x19aec00027120e18, 0xe6a12db3ca088ac1, 0x28390eaba99723c]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xdbb76ff37225ed6e, 0x2fa7eab481c390bb, 31]}
    run: hl.madd t#4, u#2, u#3, ->a0, a1
  - name: SrcR finds no u#3
    given: {t: [0x6eb8e41ab11532ce, 25, 0x171efc18b2bd06ee, 27], u: [28, 29]}
    run: hl.madd t#1, u#3, t#3, ->a0, a1
  - name: SrcD finds no t#1
    given: {u: [0x921a7ca0972758b3, 0x60021c4c4493e2fa, 30, 31]}
    run: hl.madd u#1, u#2, t#1, ->a0, a1
