id: PTO-AVS-SCALAR-SW-ADD-FORMS-001
summary: "SW.ADD: routing, aliasing, nowhere, every code"
instruction: SW.ADD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7e4], u: [28, 29, 30, 0x71146d89fad87239], memory: {0x7e4: 581b53c8}}
    run: sw.add [t#4], u#4
    expect: {memory: {0x7e4: 918d2bc3}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x3e88fe367ab7ef5f], u: [28, 29, 30, 0x52c], memory: {0x52c: 664fc0d9}}
    run: sw.add.rl [u#4], t#4
    expect: {memory: {0x52c: c53e7854}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x8ec, memory: {0x8ec: 4b897178}}
    run: sw.add [x3], x3
    expect: {memory: {0x8ec: 3792}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xe4fd024576fc2b09, memory: {0x0: 55d48f22}}
    run: sw.add [zero], a0
    expect: {memory: {0x0: 5eff8b99}}
  - name: SrcR is zero
    given: {a0: 0x94c, memory: {0x94c: c8b2a3a8}}
    run: sw.add.rl [a0], zero
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x8cc, a0: 0xa60, a1: 0x518, a2: 0x96c, a3: 0x6a8, a4: 0x46c, a5: 0x884, a6: 0x8a4, a7: 0x48c, ra: 0x9c0, s0: 0x98c, s2: 0xe4b8bd29c4cc229d, s3: 0x1b9abad49522446d, s4: 0xd3e330bd6961bc9b, s5: 0x30f6eae879dc0fc5, s6: 0xbb4de5ba80320cd4, s7: 0xf1ed14d2adf25be3, s8: 0x82ca0e1cdc4ddea4, x0: 0x34fa720a4551f26a, x1: 0x77207361bf2f75fa, x2: 0x1f9ec43e35f68f96, x3: 0x108aa3d8f83adafe, memory: {0x46c: 7d879a61, 0x48c: bf3e00cc, 0x518: 42fbbc67, 0x6a8: ff133b54, 0x884: 23548d1f, 0x8a4: 3b340e9a, 0x8cc: 4911b00a, 0x96c: 9dbc65b9, 0x98c: f8000c09, 0x9c0: d470da2b, 0xa60: 0f8ee06d}}
    run: |
      sw.add.f [sp], s2
      sw.add.rl [a0], s3
      sw.add.f [a1], s4
      sw.add.rl [a2], s5
      sw.add.f [a3], s6
      sw.add.rl [a4], s7
      sw.add.f [a5], s8
      sw.add.rl [a6], x0
      sw.add.f [a7], x1
      sw.add.rl [ra], x2
      sw.add.f [s0], x3
    expect: {memory: {0x46c: 60e38c0f, 0x48c: b9b42f8b, 0x518: ddb71ed1, 0x6a8: d3206dd4, 0x884: c732dbfb, 0x8a4: a52660df, 0x8cc: e6337ccf, 0x96c: 62cc4133, 0x98c: f6db4601, 0x9c0: 6a00d161, 0xa60: 7cd20203}}
  - name: turns 11 to 21
    given: {sp: 0x346856c6589a3e11, a0: 0xec481cc4f486f797, a1: 0xbd07f1267ecb3690, a2: 0xe970b7c576e8bdce, a3: 0xd090ba64130b683c, a4: 0x5095c91b6dbf0f99, a5: 0x29e52af53b26d8d5, a6: 0xf2330639cd8e1822, a7: 0x51e36e75f233cb0d, ra: 0xb66a7fc50b9a96d8, s0: 0xe22b87f35f5c9231, s1: 0x83c, s2: 0x494, s3: 0x7ac, s4: 0x6a4, s5: 0x84c, s6: 0xa5c, s7: 0x548, s8: 0x6c4, x0: 0xab4, x1: 0x9bc, x2: 0x644, memory: {0x494: c04f6a62, 0x548: 14154260, 0x644: 6f88dbf9, 0x6a4: aaf4d871, 0x6c4: 9b5c5e5a, 0x7ac: 441875a5, 0x83c: a85b2810, 0x84c: 5afa4f85, 0x9bc: 2deaa96e, 0xa5c: 17cf8e77, 0xab4: e648e1f1}}
    run: |
      sw.add.rl [s1], sp
      sw.add.f [s2], a0
      sw.add.rl [s3], a1
      sw.add.f [s4], a2
      sw.add.rl [s5], a3
      sw.add.f [s6], a4
      sw.add.rl [s7], a5
      sw.add.f [s8], a6
      sw.add.rl [x0], a7
      sw.add.f [x1], ra
      sw.add.rl [x2], s0
    expect: {memory: {0x494: 5747f156, 0x548: e9ed689b, 0x644: a01a3859, 0x6a4: 78b2c1e8, 0x6c4: bd74ec27, 0x7ac: d44e4024, 0x83c: b999c268, 0x84c: 96625b98, 0x9bc: 0581447a, 0xa5c: b0de4de5, 0xab4: f31315e4}}
  - name: turns 22 to 26
    given: {sp: 0x7a0, s1: 0x1d376c84516af355, s2: 0x4765ab73fb1bbd12, x3: 0x704, t: [0x920, 0x50c, 0x910], u: [28, 0x7aaf0b8ecbd52d86, 0x86e27e1d0cdd774, 0xa3ee943b14766495], memory: {0x50c: d301985d, 0x704: a8fd95d0, 0x7a0: 36550dab, 0x910: 06fbccdc, 0x920: 91486569}}
    run: sw.add.f [x3], s1; sw.add.rl [sp], s2; sw.add.f [t#1], u#2; sw.add.rl [t#2], u#3; sw.add.f [t#3], u#4
    expect: {memory: {0x50c: 47d9652e, 0x704: fdf00022, 0x7a0: 481229a6, 0x910: 9b5f43f1, 0x920: 17763a35}}
  - name: turns 27 to 29
    given: {t: [0x53792c47780e9920, 0x8ba3063be351b9b0, 0xaf10731faf058191, 0x698], u: [0x484, 0x6f4], memory: {0x484: 2d85fe78, 0x698: e41a21c8, 0x6f4: d9d76bd2}}
    run: sw.add.rl [t#4], t#1; sw.add.f [u#1], t#2; sw.add.rl [u#2], t#3
    expect: {memory: {0x484: dd3e505c, 0x698: 04b42f40, 0x6f4: 6a597181}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0xabd802b0c1e8817c], u: [0x52ebac5e7058bd81, 29, 0x4e0, 0x610], memory: {0x4e0: aee82a97, 0x610: e63af660}}
    run: sw.add.f [u#3], t#4; sw.add.rl [u#4], u#1
    expect: {memory: {0x4e0: 2a6a1359, 0x610: 67f84ed1}}
