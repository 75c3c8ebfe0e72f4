id: PTO-AVS-SCALAR-LW-OR-FORMS-001
summary: "LW.OR: routing, aliasing, nowhere, every code"
instruction: LW.OR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x90c], u: [28, 29, 30, 0xcec348f68372969e], memory: {0x90c: d595f941}}
    run: lw.or.f [t#4], u#4, ->u
    expect: {u: [0x41f995d5, 28, 29, 30], memory: {0x90c: df97fbc3}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4d278d4d0c08765], u: [28, 29, 30, 0xab0], memory: {0xab0: 1366a7ff}}
    run: lw.or.rl [u#4], t#4, ->t
    expect: {t: [0xffffffffffa76613, 24, 25, 26], memory: {0xab0: 77e7e7}}
  - name: U to U
    given: {u: [0x908, 0xe0dffad4ad664cee], memory: {0x908: e0372981}}
    run: lw.or.aq [u#1], u#2, ->u
    expect: {u: [0xffffffff812937e0, 0x908, 0xe0dffad4ad664cee], memory: {0x908: ee7f6fad}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x1dadcb76b0982b36, x3: 0x52c, memory: {0x52c: f191902c}}
    run: lw.or.aqf [x3], a0, ->x3
    expect: {x3: 0x2c9091f1, memory: {0x52c: f7bb98bc}}
  - name: RegDst is SrcR
    given: {a0: 0x9e4, x3: 0x399582fab9b4bac1, memory: {0x9e4: d2b6f0ac}}
    run: lw.or.f [a0], x3, ->x3
    expect: {x3: 0xffffffffacf0b6d2, memory: {0x9e4: d3bef4bd}}
  - name: one register in every source
    given: {a0: -91, x3: 0x628, memory: {0x628: 575713e4}}
    run: lw.or.aqf [x3], x3, ->a0
    expect: {a0: 0xffffffffe4135757, memory: {0x628: 7f}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x8f1ca4a4cfa72ee, memory: {0x0: 961eb9ac}}
    run: lw.or.aqf [zero], a0, ->a1
    expect: {a1: 0xffffffffacb91e96, memory: {0x0: fe7efbec}}
  - name: SrcR is zero
    given: {a0: 0x794, memory: {0x794: 3f54bcc7}}
    run: lw.or.rlf [a0], zero, ->a1
    expect: {a1: 0xffffffffc7bc543f}
  - name: RegDst is zero
    given: {a0: 0x7ac, a1: 0xb5eab24d74abec85, memory: {0x7ac: 504aeb9e}}
    run: lw.or.rl [a0], a1, ->zero
    expect: {memory: {0x7ac: d5eeebfe}}
  - name: discard codes
    given: {a0: 0x924, a1: 0xd498da7b458c7abd, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x924: ed11914e}}
    run: |
      lw.or [a0], a1, ->discard27
      lw.or [a0], a1, ->discard25
      lw.or [a0], a1, ->discard24
      lw.or [a0], a1, ->discard26
      lw.or [a0], a1, ->discard28
      lw.or [a0], a1, ->discard29
    expect: {memory: {0x924: fd7b9d4f}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x51c, a0: 0x540, a1: 0x9a8, a2: 0x64c, a3: 0x768, a4: 0x9e8, a5: 0x800, a7: 0xf593af7eb2a14d83, ra: 0xe9449f283c4f9b2, s0: 0x9888ad4688f0a33f, s1: 0x6b40965b3870fe1e, s2: 0xda5c6185bba7b594, s3: 0x9173ae8e40448eda, s4: 0x62898a89856c5b7e, memory: {0x51c: 0bf94d4b, 0x540: e8be46a2, 0x64c: 8696f6ef, 0x768: a86580ed, 0x800: a2f18450, 0x9a8: 17b67f15, 0x9e8: 4030ba66}}
    run: |
      lw.or.aqf [sp], a7, ->s6
      lw.or.rl [a0], ra, ->s7
      lw.or.aqf [a1], s0, ->s8
      lw.or.rl [a2], s1, ->x0
      lw.or.aqf [a3], s2, ->x1
      lw.or.rl [a4], s3, ->x2
      lw.or.aqf [a5], s4, ->x3
    expect: {s6: 0x4b4df90b, s7: 0xffffffffa246bee8, s8: 0x157fb617, x0: 0xffffffffeff69686, x1: 0xffffffffed8065a8, x2: 0x66ba3040, x3: 0x5084f1a2, memory: {0x51c: 8bfdedfb, 0x540: faffc6a3, 0x64c: 9efef6ff, 0x768: bcf5a7ff, 0x800: fefbecd5, 0x9a8: 3fb7ff9d, 0x9e8: dabefe}}
  - name: turns 7 to 13
    given: {a6: 0x52c, a7: 0x72c, ra: 0x828, s0: 0x66c, s1: 0x53c, s2: 0x85c, s3: 0xa08, s5: 0xe8e9239025f639ce, s6: 0xf942af87dbcf9b49, s7: 0x68b7ec6e1ecc0943, s8: 0xf6af20fef06e1a2, x0: 0x3b6ce996f4b3f6c5, x1: 0xd3a75b9690ff70c1, x2: 0x89d3338568984709, memory: {0x52c: 8efd107e, 0x53c: e0f73283, 0x66c: 786e5a3e, 0x72c: b97d2ea4, 0x828: ef4e5060, 0x85c: e616317a, 0xa08: f865c76c}}
    run: |
      lw.or.rl [a6], s5, ->sp
      lw.or.aqf [a7], s6, ->a0
      lw.or.rl [ra], s7, ->a1
      lw.or.aqf [s0], s8, ->a2
      lw.or.rl [s1], x0, ->a3
      lw.or.aqf [s2], x1, ->a4
      lw.or.rl [s3], x2, ->a5
    expect: {sp: 0x7e10fd8e, a0: 0xffffffffa42e7db9, a1: 0x60504eef, a2: 0x3e5a6e78, a3: 0xffffffff8332f7e0, a4: 0x7a3116e6, a5: 0x6cc765f8, memory: {0x52c: cefdf67f, 0x53c: e5f7b3f7, 0x66c: faef5eff, 0x72c: f9ffefff, 0x829: 4fdc7e, 0x85c: e776fffa, 0xa08: f967df}}
  - name: turns 14 to 20
    given: {sp: 0xf94209187ecf40ba, a0: 0x2421e728ccce10b2, a1: 0x6546fdf5845bdc9, a2: 0xd36cfee3dcad3391, a3: 0x8f83d1e0fdd739a9, a4: 0xa7077cfed98dd098, s4: 0xac0, s5: 0x76c, s6: 0xaf4, s7: 0x75c, s8: 0xae4, x0: 0xad4, x1: 0xa1c, x3: 0x84aae6ffaa5b857d, memory: {0x75c: edc08957, 0x76c: 07fed641, 0xa1c: e85e54c2, 0xac0: 404f56, 0xad4: f70c36cc, 0xae4: 2c8e87f3, 0xaf4: 9e5ae947}}
    run: |
      lw.or.aqf [s4], x3, ->a6
      lw.or.rl [s5], sp, ->a7
      lw.or.aqf [s6], a0, ->ra
      lw.or.rl [s7], a1, ->s0
      lw.or.aqf [s8], a2, ->s1
      lw.or.rl [x0], a3, ->s2
      lw.or.aqf [x1], a4, ->s3
    expect: {a6: 0x564f40, a7: 0x41d6fe07, ra: 0x47e95a9e, s0: 0x5789c0ed, s1: 0xfffffffff3878e2c, s2: 0xffffffffcc360cf7, s3: 0xffffffffc2545ee8, memory: {0x75d: fdcd5f, 0x76c: bffedf7f, 0xa1c: f8dedddb, 0xac0: 7dcf5faa, 0xad4: ff3df7fd, 0xae4: bdbfafff, 0xaf4: be5aefcf}}
  - name: turns 21 to 24
    given: {sp: 0x814, a5: 0x82d8573474e44056, a6: 0x3d31bc3e9e0a5f03, a7: 0x2236d847e4ba3d42, x2: 0x548, x3: 0x944, t: [0x4d0, 0xd0e20d9d8e802d2c], memory: {0x4d0: c39160d4, 0x548: f39ca2f3, 0x814: 396c910a, 0x944: 4b7a8813}}
    run: lw.or.rl [x2], a5, ->s4; lw.or.aqf [x3], a6, ->s5; lw.or.rl [sp], a7, ->s6; lw.or.aqf [t#1], t#2, ->s7
    expect: {s4: 0xfffffffff3a29cf3, s5: 0x13887a4b, s6: 0xa916c39, s7: 0xffffffffd46091c3, memory: {0x4d0: efbde0de, 0x548: f7dce6f7, 0x814: 7b7dbbee, 0x945: 7f8a9f}}
  - name: turns 25
    given: {t: [24, 0xa40, 0x8c349cda9a0e5f16], memory: {0xa40: 9d6979eb}}
    run: lw.or.rl [t#2], t#3, ->s8
    expect: {s8: 0xffffffffeb79699d, memory: {0xa40: 9f7f7ffb}}
  - name: turns 26
    given: {t: [24, 25, 0xa84, 0xab10dc55053d1fe], memory: {0xa84: 3d30b237}}
    run: lw.or.aqf [t#3], t#4, ->x0
    expect: {x0: 0x37b2303d, memory: {0xa84: fff1f377}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xaac], u: [0x21a0ef586fa31d62], memory: {0xaac: aec2f6aa}}
    run: lw.or.rl [t#4], u#1, ->x1
    expect: {x1: 0xffffffffaaf6c2ae, memory: {0xaac: eedff7ef}}
  - name: turns 28
    given: {u: [0x5d4, 0x5d98a4dec7b6b368], memory: {0x5d4: 5c73aa68}}
    run: lw.or.aqf [u#1], u#2, ->x2
    expect: {x2: 0x68aa735c, memory: {0x5d4: 7cf3beef}}
  - name: turns 29
    given: {u: [28, 0x604, 0x7c2c60086749d190], memory: {0x604: bff0b3a0}}
    run: lw.or.rl [u#2], u#3, ->x3
    expect: {x3: 0xffffffffa0b3f0bf, memory: {0x605: f1fbe7}}
  - name: turns 30
    given: {u: [28, 29, 0x58c, 0x2c2c68f3b0fc7501], memory: {0x58c: f5eab6f8}}
    run: lw.or.aqf [u#3], u#4, ->sp
    expect: {sp: 0xfffffffff8b6eaf5, memory: {0x58d: fffe}}
  - name: turns 31
    given: {t: [0x243db58cf56290bb], u: [28, 29, 30, 0x9f0], memory: {0x9f0: 2d2da9e3}}
    run: lw.or.rl [u#4], t#1, ->a0
    expect: {a0: 0xffffffffe3a92d2d, memory: {0x9f0: bfbdebf7}}
