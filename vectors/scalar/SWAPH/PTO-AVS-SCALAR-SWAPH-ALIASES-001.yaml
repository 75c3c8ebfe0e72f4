id: PTO-AVS-SCALAR-SWAPH-ALIASES-001
summary: "SWAPH: routing, own queue, aliasing, nowhere, every code"
instruction: SWAPH
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5ac], u: [28, 29, 30, 0xe8fa6f4ab044f649], memory: {0x5ac: f035}}
    run: swaph [t#4], u#4, ->u
    expect: {u: [0x35f0, 28, 29, 30], memory: {0x5ac: 49f6}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xd8ff85b38c618c78], u: [28, 29, 30, 0x948], memory: {0x948: 2a9c}}
    run: swaph.aq [u#4], t#4, ->t
    expect: {t: [0x9c2a, 24, 25, 26], memory: {0x948: 788c}}
  - name: U to U
    given: {u: [0x64e, 0xd2d9f20dea5af7a6], memory: {0x64e: 3066}}
    run: swaph.aqf [u#1], u#2, ->u
    expect: {u: [0x6630, 0x64e, 0xd2d9f20dea5af7a6], memory: {0x64e: a6f7}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xaba], memory: {0xaba: 7a0b}}
    run: "(swaph.aqf [t#1], t#1, ->t)*2"
    expect: {t: [0, 0xb7a, 0xaba], memory: {0xaba: ba0a, 0xb7a: 7a0b}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x798], memory: {0x798: ade4}}
    run: swaph.rl [t#4], t#4, ->t
    expect: {t: [0xe4ad, 24, 25, 26], memory: {0x798: 9807}}
  - name: all from u#1
    given: {u: [0x8b2], memory: {0x8b2: 930b}}
    run: swaph.aqrlf [u#1], u#1, ->u
    expect: {u: [0xb93, 0x8b2], memory: {0x8b2: b208}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8e6], memory: {0x8e6: 0ac8}}
    run: swaph.aq [u#4], u#4, ->u
    expect: {u: [0xc80a, 28, 29, 30], memory: {0x8e6: e608}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xd219c40bc32e045, x3: 0x820, memory: {0x820: 425f}}
    run: swaph [x3], a0, ->x3
    expect: {x3: 0x5f42, memory: {0x820: 45e0}}
  - name: RegDst is SrcR
    given: {a0: 0xabe, x3: 0x13b952800f621b82, memory: {0xabe: a6c8}}
    run: swaph.f [a0], x3, ->x3
    expect: {x3: 0xc8a6, memory: {0xabe: 821b}}
  - name: one register in every source
    given: {a0: -91, x3: 0xa96, memory: {0xa96: 93d1}}
    run: swaph.aq [x3], x3, ->a0
    expect: {a0: 0xd193, memory: {0xa96: 960a}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x2241361a31320d6, memory: {0x0: ac53}}
    run: swaph.aq [zero], a0, ->a1
    expect: {a1: 0x53ac, memory: {0x0: d620}}
  - name: SrcR is zero
    given: {a0: 0x446, memory: {0x446: bae9}}
    run: swaph.rl [a0], zero, ->a1
    expect: {a1: 0xe9ba, memory: {0x446: 0000}}
  - name: RegDst is zero
    given: {a0: 0x8b2, a1: 0x7f21478b76b5f192, memory: {0x8b2: c244}}
    run: swaph.f [a0], a1, ->zero
    expect: {memory: {0x8b2: 92f1}}
  - name: discard codes
    given: {a0: 0x5a4, a1: 0x3bdb42faec6019a8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5a4: eb4e}}
    run: |
      swaph.f [a0], a1, ->discard26
      swaph.f [a0], a1, ->discard27
      swaph.f [a0], a1, ->discard25
      swaph.f [a0], a1, ->discard24
      swaph.f [a0], a1, ->discard29
      swaph.f [a0], a1, ->discard28
    expect: {memory: {0x5a4: a819}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x48e, a0: 0x858, a1: 0x4a4, a2: 0x644, a3: 0x84e, a4: 0xa94, a5: 0x782, a7: 0xba42a9231b5c5de7, ra: 0xf8221f2c8edae607, s0: 0x59eef6d4791171d9, s1: 0x7629a0476df06024, s2: 0x2c35f6f0615a3ba6, s3: 0x52b1b8c50c7e37b2, s4: 0x2cf4893c40845c82, memory: {0x48e: ba4c, 0x4a4: 6aa5, 0x644: baf6, 0x782: a292, 0x84e: 3221, 0x858: 8d8c, 0xa94: 2263}}
    run: |
      swaph.aqf [sp], a7, ->s6
      swaph.rl [a0], ra, ->s7
      swaph.aqf [a1], s0, ->s8
      swaph.rl [a2], s1, ->x0
      swaph.aqf [a3], s2, ->x1
      swaph.rl [a4], s3, ->x2
      swaph.aqf [a5], s4, ->x3
    expect: {s6: 0x4cba, s7: 0x8c8d, s8: 0xa56a, x0: 0xf6ba, x1: 0x2132, x2: 0x6322, x3: 0x92a2, memory: {0x48e: e75d, 0x4a4: d971, 0x644: 2460, 0x782: 825c, 0x84e: a63b, 0x858: 07e6, 0xa94: b237}}
  - name: turns 7 to 13
    given: {a6: 0x974, a7: 0x8f4, ra: 0xaf6, s0: 0x458, s1: 0xabc, s2: 0x9da, s3: 0x764, s5: 0x8672b7d2bc84b8c6, s6: 0x32517c2be7cde4d6, s7: 0x5f0a28decb8dff16, s8: 0x38e2a45d31c3d388, x0: 0x341466eef50f4eca, x1: 0x72904e69face2c13, x2: 0x2186a92ec1c545af, memory: {0x458: 398e, 0x764: c176, 0x8f4: 4a1f, 0x974: 3e9e, 0x9da: 5f1e, 0xabc: b990, 0xaf6: ed65}}
    run: |
      swaph.rl [a6], s5, ->sp
      swaph.aqf [a7], s6, ->a0
      swaph.rl [ra], s7, ->a1
      swaph.aqf [s0], s8, ->a2
      swaph.rl [s1], x0, ->a3
      swaph.aqf [s2], x1, ->a4
      swaph.rl [s3], x2, ->a5
    expect: {sp: 0x9e3e, a0: 0x1f4a, a1: 0x65ed, a2: 0x8e39, a3: 0x90b9, a4: 0x1e5f, a5: 0x76c1, memory: {0x458: 88d3, 0x764: af45, 0x8f4: d6e4, 0x974: c6b8, 0x9da: 132c, 0xabc: ca4e, 0xaf6: 16ff}}
  - name: turns 14 to 20
    given: {sp: 0x34b227a27b0efc31, a0: 0x7463376e330f1bcb, a1: 0x85889f66b3dde22b, a2: 0x695407fd71a7f190, a3: 0x74e90021c458d02e, a4: 0x1e534fdf26758f44, s4: 0xa2c, s5: 0x800, s6: 0x7f4, s7: 0x6fa, s8: 0x51e, x0: 0x75a, x1: 0x7e4, x3: 0x9e374f19f2df69e3, memory: {0x51e: 9a58, 0x6fa: 3ba1, 0x75a: 2d24, 0x7e4: 49c2, 0x7f4: 5748, 0x800: 1e1b, 0xa2c: 0b7d}}
    run: |
      swaph.aqf [s4], x3, ->a6
      swaph.rl [s5], sp, ->a7
      swaph.aqf [s6], a0, ->ra
      swaph.rl [s7], a1, ->s0
      swaph.aqf [s8], a2, ->s1
      swaph.rl [x0], a3, ->s2
      swaph.aqf [x1], a4, ->s3
    expect: {a6: 0x7d0b, a7: 0x1b1e, ra: 0x4857, s0: 0xa13b, s1: 0x589a, s2: 0x242d, s3: 0xc249, memory: {0x51e: 90f1, 0x6fa: 2be2, 0x75a: 2ed0, 0x7e4: 448f, 0x7f4: cb1b, 0x800: 31fc, 0xa2c: e369}}
  - name: turns 21 to 24
    given: {sp: 0xab4, a5: 0x633e9423aa27fe97, a6: 0x5a2eae3e166b911f, a7: 0xab97d7ee956cc4da, x2: 0xa94, x3: 0x82c, t: [0x880, 0x84e9c9f2eba08b20], memory: {0x82c: f048, 0x880: 331d, 0xa94: c511, 0xab4: e3c5}}
    run: swaph.rl [x2], a5, ->s4; swaph.aqf [x3], a6, ->s5; swaph.rl [sp], a7, ->s6; swaph.aqf [t#1], t#2, ->s7
    expect: {s4: 0x11c5, s5: 0x48f0, s6: 0xc5e3, s7: 0x1d33, memory: {0x82c: 1f91, 0x880: 208b, 0xa94: 97fe, 0xab4: dac4}}
  - name: turns 25
    given: {t: [24, 0x698, 0xf0b7420d829b7bf0], memory: {0x698: 2b06}}
    run: swaph.rl [t#2], t#3, ->s8
    expect: {s8: 0x62b, memory: {0x698: f07b}}
  - name: turns 26
    given: {t: [24, 25, 0x4d0, 0x31e40d3d2efe159f], memory: {0x4d0: cfd3}}
    run: swaph.aqf [t#3], t#4, ->x0
    expect: {x0: 0xd3cf, memory: {0x4d0: 9f15}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x74e], u: [0x12e7479d6ab5a22f], memory: {0x74e: e891}}
    run: swaph.rl [t#4], u#1, ->x1
    expect: {x1: 0x91e8, memory: {0x74e: 2fa2}}
  - name: turns 28
    given: {u: [0x98c, 0xb398ec4bdb9db057], memory: {0x98c: 7eaf}}
    run: swaph.aqf [u#1], u#2, ->x2
    expect: {x2: 0xaf7e, memory: {0x98c: 57b0}}
  - name: turns 29
    given: {u: [28, 0x760, 0x1f42f0cae0f50cab], memory: {0x760: 9fe5}}
    run: swaph.rl [u#2], u#3, ->x3
    expect: {x3: 0xe59f, memory: {0x760: ab0c}}
  - name: turns 30
    given: {u: [28, 29, 0x9ca, 0xa7db93b808bc3ab3], memory: {0x9ca: 201d}}
    run: swaph.aqf [u#3], u#4, ->sp
    expect: {sp: 0x1d20, memory: {0x9ca: b33a}}
  - name: turns 31
    given: {t: [0xe335c892dd27756e], u: [28, 29, 30, 0x482], memory: {0x482: 0c3b}}
    run: swaph.rl [u#4], t#1, ->a0
    expect: {a0: 0x3b0c, memory: {0x482: 6e75}}
