id: PTO-AVS-SCALAR-SD-UMAX-FORMS-001
summary: "SD.UMAX: routing, aliasing, nowhere, every code"
instruction: SD.UMAX
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x618], u: [28, 29, 30, 0x7a7928caa2d11d8a], memory: {0x618: 27da50b111454640}}
    run: sd.umax.rlf [t#4], u#4
    expect: {memory: {0x618: 8a1dd1a2ca28797a}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x60e7feeffe2e5deb], u: [28, 29, 30, 0x480], memory: {0x480: 2c86ab645c148d41}}
    run: sd.umax.rlf [u#4], t#4
    expect: {memory: {0x480: eb5d2efeeffee760}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x640, memory: {0x640: deb915d6097a2f5e}}
    run: sd.umax.f [x3], x3
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x764b0e1545291201, memory: {0x0: 3f89e8f8334f2b6d}}
    run: sd.umax.f [zero], a0
    expect: {memory: {0x0: 01122945150e4b76}}
  - name: SrcR is zero
    given: {a0: 0x898, memory: {0x898: 2468f51089f14d44}}
    run: sd.umax.f [a0], zero
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x770, a0: 0x5b0, a1: 0x478, a2: 0x7a0, a3: 0x7f8, a4: 0x888, a5: 0x9e0, a6: 0xa88, a7: 0x560, ra: 0x7b0, s0: 0xab0, s2: 0x4730ae43b128c0e4, s3: 0x60f9771b5c12605f, s4: 0x502b6a3c44e76e68, s5: 0x70f732de11971b94, s6: 0x7fa06ada743f52bc, s7: 0x7d747511913f7df0, s8: 0x4c72f8e87d6b8461, x0: 0x646a62332bacd4a5, x1: 0x624328fed9ade5db, x2: 0x6043ad754cd577b7, x3: 0x59c57dacc849a33a, memory: {0x478: 450406258752d645, 0x560: ecdea3c19f3c154c, 0x5b0: 035bf96db883ef5b, 0x770: fbaa11924a412842, 0x7a0: bcbdcd81e41f2c6e, 0x7b0: e25f1e1ca3851c44, 0x7f8: c90616b9a0df4e63, 0x888: 340cb3d3b63e344b, 0x9e0: 4b35364e61742045, 0xa88: 56ab4cada2638643, 0xab0: 6db8aa26e2b9454b}}
    run: |
      sd.umax.f [sp], s2
      sd.umax.rl [a0], s3
      sd.umax.f [a1], s4
      sd.umax.rl [a2], s5
      sd.umax.f [a3], s6
      sd.umax.rl [a4], s7
      sd.umax.f [a5], s8
      sd.umax.rl [a6], x0
      sd.umax.f [a7], x1
      sd.umax.rl [ra], x2
      sd.umax.f [s0], x3
    expect: {memory: {0x478: 686ee7443c6a2b50, 0x560: dbe5add9fe284362, 0x5b0: 5f60125c1b77f960, 0x770: e4c028b143ae3047, 0x7a0: 941b9711de32f770, 0x7b0: b777d54c75ad4360, 0x7f8: bc523f74da6aa07f, 0x888: f07d3f911175747d, 0x9e0: 61846b7de8f8724c, 0xa88: a5d4ac2b33626a64, 0xab0: 3aa349c8ac7dc559}}
  - name: turns 11 to 21
    given: {sp: 0x70f1e052269f69a5, a0: 0x6652e973a2706e3f, a1: 0x6abe2ffd3426445e, a2: 0x60e76321c086cf43, a3: 0x5eae75d007c810a0, a4: 0x6e3de9d2d452e074, a5: 0x7b0b6118d4cb724c, a6: 0x5c56010dee121a83, a7: 0x52002627de7df95b, ra: 0x7e49bcf62b1b4ead, s0: 0x4362dc7f831300a6, s1: 0x810, s2: 0x5a8, s3: 0x5f0, s4: 0x538, s5: 0x650, s6: 0x8a0, s7: 0x9d8, s8: 0x938, x0: 0x808, x1: 0x7d8, x2: 0x468, memory: {0x468: 33d7c5e665b4eb40, 0x538: 6373a63007c13955, 0x5a8: 01d2f914b1c9c757, 0x5f0: 6d585f704b8de066, 0x650: e892d3de84e72b41, 0x7d8: b8fe5a7cba360849, 0x808: 6dacba4d00863748 a78e7a1e1deb4646, 0x8a0: 775cca9629e98b53, 0x938: f4c0b5664fe9fb43, 0x9d8: f0fa1301cc17836f}}
    run: |
      sd.umax.rl [s1], sp
      sd.umax.f [s2], a0
      sd.umax.rl [s3], a1
      sd.umax.f [s4], a2
      sd.umax.rl [s5], a3
      sd.umax.f [s6], a4
      sd.umax.rl [s7], a5
      sd.umax.f [s8], a6
      sd.umax.rl [x0], a7
      sd.umax.f [x1], ra
      sd.umax.rl [x2], s0
    expect: {memory: {0x468: a60013837fdc6243, 0x538: 43cf86c02163e760, 0x5a8: 3f6e70a273e95266, 0x5f0: 5e442634fd2fbe6a, 0x650: a010c807d075ae5e, 0x7d8: ad4e1b2bf6bc497e, 0x808: 5bf97dde27260052 a5699f2652e0f170, 0x8a0: 74e052d4d2e93d6e, 0x938: 831a12ee0d01565c, 0x9d8: 4c72cbd418610b7b}}
  - name: turns 22 to 26
    given: {sp: 0x630, s1: 0x6cfe60e6c5c17201, s2: 0x74f48c5c5c1eb0df, x3: 0x6d0, t: [0x740, 0x468, 0x798], u: [28, 0x7599713584f82a2e, 0x4cc44ffd46d1d6ee, 0x774df19e63c453ea], memory: {0x468: 53cdf70a83477d43, 0x630: 0cd1bcded6256f56, 0x6d0: 184ba6127c6c2844, 0x740: 05ff28c1482e9f51, 0x798: 9072563704831468}}
    run: sd.umax.f [x3], s1; sd.umax.rl [sp], s2; sd.umax.f [t#1], u#2; sd.umax.rl [t#2], u#3; sd.umax.f [t#3], u#4
    expect: {memory: {0x468: eed6d146fd4fc44c, 0x630: dfb01e5c5c8cf474, 0x6d0: 0172c1c5e660fe6c, 0x740: 2e2af88435719975, 0x798: ea53c4639ef14d77}}
  - name: turns 27 to 29
    given: {t: [0x69817f30d24d2981, 0x7726c1bcfdd98a12, 0x7a95a4faecb8e0d3, 0x7d8], u: [0x8c8, 0x758], memory: {0x758: 7970377ef3e9d941, 0x7d8: 5e6e3fb973b91268, 0x8c8: 0fc5373db9e83f5b}}
    run: sd.umax.rl [t#4], t#1; sd.umax.f [u#1], t#2; sd.umax.rl [u#2], t#3
    expect: {memory: {0x758: d3e0b8ecfaa4957a, 0x7d8: 81294dd2307f8169, 0x8c8: 128ad9fdbcc12677}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x7ae33affab487b35], u: [0x6981b8348326d600, 29, 0x850, 0x9f8], memory: {0x850: 384a6195b7526c5a, 0x9f8: f5b202b8ea84884f}}
    run: sd.umax.f [u#3], t#4; sd.umax.rl [u#4], u#1
    expect: {memory: {0x850: 357b48abff3ae37a, 0x9f8: 00d6268334b88169}}
