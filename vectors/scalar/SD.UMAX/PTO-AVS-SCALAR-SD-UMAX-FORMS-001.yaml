id: PTO-AVS-SCALAR-SD-UMAX-FORMS-001
summary: "SD.UMAX: routing, aliasing, nowhere, every code"
instruction: SD.UMAX
origin: avs fill, with the model's results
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
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x764b0e1545291201, memory: {0x0: 3f89e8f8334f2b6d}}
    run: sd.umax.f [zero], a0
    expect: {memory: {0x0: 01122945150e4b76}}
  - name: SrcR is zero
    given: {a0: 0x898, memory: {0x898: 2468f51089f14d44}}
    run: sd.umax.f [a0], zero
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x858, a0: 0x4f8, a1: 0x4c8, a2: 0xa08, a3: 0x8c8, a4: 0x6b0, a5: 0x4b0, a6: 0x560, a7: 0x7b0, ra: 0xab0, s0: 0x810, s1: 0x4730ae43b128c0e4, s2: 0x5b7e56c00fb77790, s3: 0x5139db9a53228c89, s4: 0x6e2c1fe481cdbdbc, s5: 0x5b2177eec7889219, s6: 0x7fc9d0ac7a08b47c, s7: 0x4c72f8e87d6b8461, s8: 0x6b532ad591a988cf, x0: 0x624328fed9ade5db, x1: 0x6043ad754cd577b7, x2: 0x59c57dacc849a33a, x3: 0x70f1e052269f69a5, memory: {0x0: fbaa11924a412842, 0x4b0: c04f0db52935eb4a, 0x4c8: ca3921009797bc55, 0x4f8: f1a8ad4011814149, 0x560: ecdea3c19f3c154c, 0x6b0: 459a63339c261d42, 0x7b0: e25f1e1ca3851c44, 0x810: a78e7a1e1deb4646, 0x858: e10ebe6f17980457, 0x8c8: b97d90c6b3f66a4d, 0xa08: 3a964e1cfc41c148, 0xab0: 6db8aa26e2b9454b}}
    run: |
      sd.umax.f [zero], s1
      sd.umax.rl [sp], s2
      sd.umax.f [a0], s3
      sd.umax.rl [a1], s4
      sd.umax.f [a2], s5
      sd.umax.rl [a3], s6
      sd.umax.f [a4], s7
      sd.umax.rl [a5], s8
      sd.umax.f [a6], x0
      sd.umax.rl [a7], x1
      sd.umax.f [ra], x2
      sd.umax.rl [s0], x3
    expect: {memory: {0x0: e4c028b143ae3047, 0x4b0: cf88a991d52a536b, 0x4c8: bcbdcd81e41f2c6e, 0x4f8: 898c22539adb3951, 0x560: dbe5add9fe284362, 0x6b0: 61846b7de8f8724c, 0x7b0: b777d54c75ad4360, 0x810: a5699f2652e0f170, 0x858: 9077b70fc0567e5b, 0x8c8: 7cb4087aacd0c97f, 0xa08: 199288c7ee77215b, 0xab0: 3aa349c8ac7dc559}}
  - name: turns 12 to 23
    given: {sp: 0x6abe2ffd3426445e, a0: 0x60e76321c086cf43, a1: 0x5eae75d007c810a0, a2: 0x6e3de9d2d452e074, a3: 0x7b0b6118d4cb724c, a4: 0x5c56010dee121a83, a5: 0x52002627de7df95b, a6: 0x7e49bcf62b1b4ead, a7: 0x4362dc7f831300a6, ra: 0x6cfe60e6c5c17201, s0: 0x74f48c5c5c1eb0df, s1: 0x5a8, s2: 0x5f0, s3: 0x538, s4: 0x650, s5: 0x8a0, s6: 0x9d8, s7: 0x938, s8: 0x808, x0: 0x7d8, x1: 0x468, x2: 0x6d0, x3: 0x630, memory: {0x468: 33d7c5e665b4eb40, 0x538: 6373a63007c13955, 0x5a8: 01d2f914b1c9c757, 0x5f0: 6d585f704b8de066, 0x630: 0cd1bcded6256f56, 0x650: e892d3de84e72b41, 0x6d0: 184ba6127c6c2844, 0x7d8: b8fe5a7cba360849, 0x808: 6dacba4d00863748, 0x8a0: 775cca9629e98b53, 0x938: f4c0b5664fe9fb43, 0x9d8: f0fa1301cc17836f}}
    run: |
      sd.umax.f [s1], zero
      sd.umax.rl [s2], sp
      sd.umax.f [s3], a0
      sd.umax.rl [s4], a1
      sd.umax.f [s5], a2
      sd.umax.rl [s6], a3
      sd.umax.f [s7], a4
      sd.umax.rl [s8], a5
      sd.umax.f [x0], a6
      sd.umax.rl [x1], a7
      sd.umax.f [x2], ra
      sd.umax.rl [x3], s0
    expect: {memory: {0x468: a60013837fdc6243, 0x538: 43cf86c02163e760, 0x5f0: 5e442634fd2fbe6a, 0x630: dfb01e5c5c8cf474, 0x650: a010c807d075ae5e, 0x6d0: 0172c1c5e660fe6c, 0x7d8: ad4e1b2bf6bc497e, 0x808: 5bf97dde27260052, 0x8a0: 74e052d4d2e93d6e, 0x938: 831a12ee0d01565c, 0x9d8: 4c72cbd418610b7b}}
  - name: turns 24 to 26
    given: {t: [0x740, 0x468, 0x798], u: [28, 0x7599713584f82a2e, 0x4cc44ffd46d1d6ee, 0x774df19e63c453ea], memory: {0x468: 53cdf70a83477d43, 0x740: 05ff28c1482e9f51, 0x798: 9072563704831468}}
    run: sd.umax.f [t#1], u#2; sd.umax.rl [t#2], u#3; sd.umax.f [t#3], u#4
    expect: {memory: {0x468: eed6d146fd4fc44c, 0x740: 2e2af88435719975, 0x798: ea53c4639ef14d77}}
  - name: turns 27 to 29
    given: {t: [0x69817f30d24d2981, 0x7726c1bcfdd98a12, 0x7a95a4faecb8e0d3, 0x7d8], u: [0x8c8, 0x758], memory: {0x758: 7970377ef3e9d941, 0x7d8: 5e6e3fb973b91268, 0x8c8: 0fc5373db9e83f5b}}
    run: sd.umax.rl [t#4], t#1; sd.umax.f [u#1], t#2; sd.umax.rl [u#2], t#3
    expect: {memory: {0x758: d3e0b8ecfaa4957a, 0x7d8: 81294dd2307f8169, 0x8c8: 128ad9fdbcc12677}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x7ae33affab487b35], u: [0x6981b8348326d600, 29, 0x850, 0x9f8], memory: {0x850: 384a6195b7526c5a, 0x9f8: f5b202b8ea84884f}}
    run: sd.umax.f [u#3], t#4; sd.umax.rl [u#4], u#1
    expect: {memory: {0x850: 357b48abff3ae37a, 0x9f8: 00d6268334b88169}}
