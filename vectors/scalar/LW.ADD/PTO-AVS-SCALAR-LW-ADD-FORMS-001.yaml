id: PTO-AVS-SCALAR-LW-ADD-FORMS-001
summary: "LW.ADD: routing, aliasing, nowhere, every code"
instruction: LW.ADD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4e4], u: [28, 29, 30, 0x4ba1f65a5c630d63], memory: {0x4e4: 16d27180}}
    run: lw.add.rlf [t#4], u#4, ->u
    expect: {u: [0xffffffff8071d216, 28, 29, 30], memory: {0x4e4: 79dfd4dc}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x166a23f2ac8b198b], u: [28, 29, 30, 0x994], memory: {0x994: dcfe5942}}
    run: lw.add.aqrlf [u#4], t#4, ->t
    expect: {t: [0x4259fedc, 24, 25, 26], memory: {0x994: 6718e5ee}}
  - name: U to U
    given: {u: [0x5ac, 0x48b83f0dee62cf68], memory: {0x5ac: 1b9dcbcf}}
    run: lw.add.rl [u#1], u#2, ->u
    expect: {u: [0xffffffffcfcb9d1b, 0x5ac, 0x48b83f0dee62cf68], memory: {0x5ac: 836c2ebe}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x8359d5997f422b62, x3: 0xa00, memory: {0xa00: 20e17be8}}
    run: lw.add.rl [x3], a0, ->x3
    expect: {x3: 0xffffffffe87be120, memory: {0xa00: 820cbe67}}
  - name: RegDst is SrcR
    given: {a0: 0x61c, x3: 0xcf9bd0cd157ab8c2, memory: {0x61c: 2f9feaa2}}
    run: lw.add.aqrl [a0], x3, ->x3
    expect: {x3: 0xffffffffa2ea9f2f, memory: {0x61c: f15765b8}}
  - name: one register in every source
    given: {a0: -91, x3: 0x8c4, memory: {0x8c4: a0a39662}}
    run: lw.add [x3], x3, ->a0
    expect: {a0: 0x6296a3a0, memory: {0x8c4: 64ac}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc3fb6642044056fa, memory: {0x0: c8a21a28}}
    run: lw.add.aqrlf [zero], a0, ->a1
    expect: {a1: 0x281aa2c8, memory: {0x0: c2f95a2c}}
  - name: SrcR is zero
    given: {a0: 0x6dc, memory: {0x6dc: 302a4ea3}}
    run: lw.add.rlf [a0], zero, ->a1
    expect: {a1: 0xffffffffa34e2a30}
  - name: RegDst is zero
    given: {a0: 0xab0, a1: 0x6492bc7f8818d3c0, memory: {0xab0: ba4b4669}}
    run: lw.add [a0], a1, ->zero
    expect: {memory: {0xab0: 7a1f5ff1}}
  - name: discard codes
    given: {a0: 0x908, a1: 0x250c22194dab3bc5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x908: b0928504}}
    run: |
      lw.add.aqf [a0], a1, ->discard25
      lw.add.aqf [a0], a1, ->discard24
      lw.add.aqf [a0], a1, ->discard28
      lw.add.aqf [a0], a1, ->discard27
      lw.add.aqf [a0], a1, ->discard26
      lw.add.aqf [a0], a1, ->discard29
    expect: {memory: {0x908: 4ef988d6}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x978, a0: 0x80c, a1: 0x86c, a2: 0x8ac, a3: 0x540, a4: 0xacc, a5: 0xad8, a7: 0xaad5bd4851b5f573, ra: 0x512194d27505e366, s0: 0x678035402a0b9c6b, s1: 0x8c9a10aae9b20d8e, s2: 0xb03edcdfe789926d, s3: 0x200416f9463f2e8e, s4: 0xab3077416743fb9c, memory: {0x540: 748de2b6, 0x80c: c6ff22cf, 0x86c: 218340fd, 0x8ac: 8b54573d, 0x978: 39ef4899, 0xacc: 132d03b8, 0xad8: 673960e3}}
    run: |
      lw.add.aqf [sp], a7, ->s6
      lw.add.rl [a0], ra, ->s7
      lw.add.aqf [a1], s0, ->s8
      lw.add.rl [a2], s1, ->x0
      lw.add.aqf [a3], s2, ->x1
      lw.add.rl [a4], s3, ->x2
      lw.add.aqf [a5], s4, ->x3
    expect: {s6: 0xffffffff9948ef39, s7: 0xffffffffcf22ffc6, s8: 0xfffffffffd408321, x0: 0x3d57548b, x1: 0xffffffffb6e28d74, x2: 0xffffffffb8032d13, x3: 0xffffffffe3603967, memory: {0x540: e11f6c9e, 0x80c: 2ce32844, 0x86c: 8c1f4c27, 0x8ac: 19620927, 0x978: ace4feea, 0xacc: a15b42fe, 0xad8: 0335a44a}}
  - name: turns 7 to 13
    given: {a6: 0x490, a7: 0x714, ra: 0x474, s0: 0x6f0, s1: 0x72c, s2: 0xa14, s3: 0x998, s5: 0xc132abebd4df1c0f, s6: 0x93a9c6dadbefc39b, s7: 0x85a7b378afecfe48, s8: 0x63530f814d475f4f, x0: 0x1be948d0024b3eec, x1: 0x662a19a8c7a63dfe, x2: 0x8e998203b00bf068, memory: {0x474: 2a3ce845, 0x490: 4a3e285e, 0x6f0: 4af8fc5c, 0x714: 12825ae8, 0x72c: c74a9420, 0x998: e526873e, 0xa14: 433e8f6f}}
    run: |
      lw.add.rl [a6], s5, ->sp
      lw.add.aqf [a7], s6, ->a0
      lw.add.rl [ra], s7, ->a1
      lw.add.aqf [s0], s8, ->a2
      lw.add.rl [s1], x0, ->a3
      lw.add.aqf [s2], x1, ->a4
      lw.add.rl [s3], x2, ->a5
    expect: {sp: 0x5e283e4a, a0: 0xffffffffe85a8212, a1: 0x45e83c2a, a2: 0x5cfcf84a, a3: 0x20944ac7, a4: 0x6f8f3e43, a5: 0x3e8726e5, memory: {0x474: 723ad5f5, 0x490: 595a0733, 0x6f0: 995744aa, 0x714: ad454ac4, 0x72c: b389df22, 0x998: 4d1793ee, 0xa14: 417c3537}}
  - name: turns 14 to 20
    given: {sp: 0x55fd476b8387b330, a0: 0x343a63eabcd99a18, a1: 0xd196112112d611a7, a2: 0x4fe101c5a793accb, a3: 0x23092db7a76269bd, a4: 0x22af00a8eadc0e14, s4: 0x87c, s5: 0x824, s6: 0x7d8, s7: 0xa2c, s8: 0x874, x0: 0x77c, x1: 0x8d0, x3: 0x8ac36782a5489859, memory: {0x77c: 8c36086e, 0x7d8: bb7dfe72, 0x824: 543e0272, 0x874: 4391b54500000000 fdee6bd3, 0x8d0: 3f4ea390, 0xa2c: eacf314c}}
    run: |
      lw.add.aqf [s4], x3, ->a6
      lw.add.rl [s5], sp, ->a7
      lw.add.aqf [s6], a0, ->ra
      lw.add.rl [s7], a1, ->s0
      lw.add.aqf [s8], a2, ->s1
      lw.add.rl [x0], a3, ->s2
      lw.add.aqf [x1], a4, ->s3
    expect: {a6: 0xffffffffd36beefd, a7: 0x72023e54, ra: 0x72fe7dbb, s0: 0x4c31cfea, s1: 0x45b59143, s2: 0x6e08368c, s3: 0xffffffff90a34e3f, memory: {0x77c: 49a06a15, 0x7d8: d317d82f, 0x824: 84f189f5, 0x874: 0e3e49ed00000000 5687b478, 0x8d0: 535c7f7b, 0xa2c: 91e1075f}}
  - name: turns 21 to 24
    given: {sp: 0x81c, a5: 0x5c95da6274ff7a53, a6: 0x71c4f8396cba3f27, a7: 0xcb61da7b2fed8b3a, x2: 0x870, x3: 0x4cc, t: [0xa8c, 0xaa85b48e9e752599], memory: {0x4cc: e7a94d2b, 0x81c: 15a9732c, 0x871: 5c1447, 0xa8c: 4979f00c}}
    run: lw.add.rl [x2], a5, ->s4; lw.add.aqf [x3], a6, ->s5; lw.add.rl [sp], a7, ->s6; lw.add.aqf [t#1], t#2, ->s7
    expect: {s4: 0x47145c00, s5: 0x2b4da9e7, s6: 0x2c73a915, s7: 0xcf07949, memory: {0x4cc: 0ee90798, 0x81c: 4f34615c, 0x870: 53d613bc, 0xa8c: e29e65ab}}
  - name: turns 25
    given: {t: [24, 0x688, 0xdb7a1db6fa1816f5], memory: {0x688: 6efff9fc}}
    run: lw.add.rl [t#2], t#3, ->s8
    expect: {s8: 0xfffffffffcf9ff6e, memory: {0x688: 631612f7}}
  - name: turns 26
    given: {t: [24, 25, 0x6d4, 0x340f98241b1a0dc6], memory: {0x6d4: 9ace1f43}}
    run: lw.add.aqf [t#3], t#4, ->x0
    expect: {x0: 0x431fce9a, memory: {0x6d4: 60dc395e}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x590], u: [0xdcde5b715225fe60], memory: {0x590: 54d53424}}
    run: lw.add.rl [t#4], u#1, ->x1
    expect: {x1: 0x2434d554, memory: {0x590: b4d35a76}}
  - name: turns 28
    given: {u: [0x974, 0x43eee1bdc3c967e4], memory: {0x974: b5dea8c6}}
    run: lw.add.aqf [u#1], u#2, ->x2
    expect: {x2: 0xffffffffc6a8deb5, memory: {0x974: 9946728a}}
  - name: turns 29
    given: {u: [28, 0x674, 0x27c169c0479c04d1], memory: {0x674: 85271bb4}}
    run: lw.add.rl [u#2], u#3, ->x3
    expect: {x3: 0xffffffffb41b2785, memory: {0x674: 562cb7fb}}
  - name: turns 30
    given: {u: [28, 29, 0x8a4, 0x7c5bec44156e1816], memory: {0x8a4: 95f67b99}}
    run: lw.add.aqf [u#3], u#4, ->sp
    expect: {sp: 0xffffffff997bf695, memory: {0x8a4: ab0eeaae}}
  - name: turns 31
    given: {t: [0x1cb6ec8d200205fd], u: [28, 29, 30, 0x59c], memory: {0x59c: 316fb2d3}}
    run: lw.add.rl [u#4], t#1, ->a0
    expect: {a0: 0xffffffffd3b26f31, memory: {0x59c: 2e75b4f3}}
