id: PTO-AVS-SCALAR-LD-UMAX-FORMS-001
summary: "LD.UMAX: routing, aliasing, nowhere, every code"
instruction: LD.UMAX
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5d8], u: [28, 29, 30, 0x73716389ddb6b11f], memory: {0x5d8: ce156b6215d33860}}
    run: ld.umax.rl [t#4], u#4, ->u
    expect: {u: [0x6038d315626b15ce, 28, 29, 30], memory: {0x5d8: 1fb1b6dd89637173}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x6e31617f07da7c8e], u: [28, 29, 30, 0xa00], memory: {0xa00: 9f0aaef09a0c9c5e}}
    run: ld.umax.rlf [u#4], t#4, ->t
    expect: {t: [0x5e9c0c9af0ae0a9f, 24, 25, 26], memory: {0xa00: 8e7cda077f61316e}}
  - name: U to U
    given: {u: [0x960, 0x54a3112fac24e022], memory: {0x960: 9b3407a5f6ff1243}}
    run: ld.umax.f [u#1], u#2, ->u
    expect: {u: [0x4312fff6a507349b, 0x960, 0x54a3112fac24e022], memory: {0x960: 22e024ac2f11a354}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x723c5340041b907f, x3: 0x460, memory: {0x460: 50d482e82a877265}}
    run: ld.umax.aqrlf [x3], a0, ->x3
    expect: {x3: 0x6572872ae882d450, memory: {0x460: 7f901b0440533c72}}
  - name: RegDst is SrcR
    given: {a0: 0x858, x3: 0x565987a3a1bfae21, memory: {0x858: 8cc23a3752ecd840}}
    run: ld.umax.rl [a0], x3, ->x3
    expect: {x3: 0x40d8ec52373ac28c, memory: {0x858: 21aebfa1a3875956}}
  - name: one register in every source
    given: {a0: -91, x3: 0x540, memory: {0x540: 08452697dff3b84b}}
    run: ld.umax.aq [x3], x3, ->a0
    expect: {a0: 0x4bb8f3df97264508}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x59a56cb93716f091, memory: {0x0: 91cf3cacccb58c56}}
    run: ld.umax.aqrlf [zero], a0, ->a1
    expect: {a1: 0x568cb5ccac3ccf91, memory: {0x1: f01637b96ca559}}
  - name: SrcR is zero
    given: {a0: 0x9d0, memory: {0x9d0: 3143fc6cf658144b}}
    run: ld.umax.aq [a0], zero, ->a1
    expect: {a1: 0x4b1458f66cfc4331}
  - name: RegDst is zero
    given: {a0: 0x990, a1: 0x4b31b13ccfede278, memory: {0x990: 04f2b6c0cb42a544}}
    run: ld.umax.aqf [a0], a1, ->zero
    expect: {memory: {0x990: 78e2edcf3cb1314b}}
  - name: discard codes
    given: {a0: 0x748, a1: 0x65aefb0525d1d782, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x748: 3c00775ef36d674a}}
    run: |
      ld.umax [a0], a1, ->discard25
      ld.umax [a0], a1, ->discard29
      ld.umax [a0], a1, ->discard26
      ld.umax [a0], a1, ->discard28
      ld.umax [a0], a1, ->discard24
      ld.umax [a0], a1, ->discard27
    expect: {memory: {0x748: 82d7d12505fbae65}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x678, a0: 0x9d0, a1: 0x7b8, a2: 0x868, a3: 0xa48, a4: 0x600, a5: 0x4a8, a7: 0x7d9296c8d51e3a39, ra: 0x4c42a7661077fa63, s0: 0x6d82d4421f280661, s1: 0x6270b1f280469faf, s2: 0x6e95545b7aae8eb2, s3: 0x79a16470c03fdc1c, s4: 0x7ded239cce40d393, memory: {0x4a8: 4f1151c85b47a648, 0x600: cf94f37790a1c240, 0x678: 7332582a8e8ac469, 0x7b8: 14cdfdde879afb67, 0x868: 56c4ac28e715df5e, 0x9d0: 3611d4a398abdf42, 0xa48: b60ae770ba80e150}}
    run: |
      ld.umax.aqf [sp], a7, ->s6
      ld.umax.rl [a0], ra, ->s7
      ld.umax.aqf [a1], s0, ->s8
      ld.umax.rl [a2], s1, ->x0
      ld.umax.aqf [a3], s2, ->x1
      ld.umax.rl [a4], s3, ->x2
      ld.umax.aqf [a5], s4, ->x3
    expect: {s6: 0x69c48a8e2a583273, s7: 0x42dfab98a3d41136, s8: 0x67fb9a87defdcd14, x0: 0x5edf15e728acc456, x1: 0x50e180ba70e70ab6, x2: 0x40c2a19077f394cf, x3: 0x48a6475bc851114f, memory: {0x4a8: 93d340ce9c23ed7d, 0x600: 1cdc3fc07064a179, 0x678: 393a1ed5c896927d, 0x7b8: 6106281f42d4826d, 0x868: af9f4680f2b17062, 0x9d0: 63fa771066a7424c, 0xa48: b28eae7a5b54956e}}
  - name: turns 7 to 13
    given: {a6: 0x8f8, a7: 0x688, ra: 0x960, s0: 0x560, s1: 0x9a8, s2: 0x8c8, s3: 0xad0, s5: 0x4a0bc526b11ddf2e, s6: 0x73423268863a2674, s7: 0x590ad70d978f960e, s8: 0x49f0c45d6c0ba390, x0: 0x7e00c79c9c2ccb29, x1: 0x6ade24ae5b255b38, x2: 0x6d081d1b44d59a41, memory: {0x560: fb55030b83457a41, 0x688: 4a53eb3d137e7f4e, 0x8c8: 13bb83a59402ca59, 0x8f8: 53ba273ba5324743, 0x960: 4723e3ca2247134b, 0x9a8: 6296e8407ca8a858, 0xad0: f78e6ded041bc564}}
    run: |
      ld.umax.rl [a6], s5, ->sp
      ld.umax.aqf [a7], s6, ->a0
      ld.umax.rl [ra], s7, ->a1
      ld.umax.aqf [s0], s8, ->a2
      ld.umax.rl [s1], x0, ->a3
      ld.umax.aqf [s2], x1, ->a4
      ld.umax.rl [s3], x2, ->a5
    expect: {sp: 0x434732a53b27ba53, a0: 0x4e7f7e133deb534a, a1: 0x4b134722cae32347, a2: 0x417a45830b0355fb, a3: 0x58a8a87c40e89662, a4: 0x59ca0294a583bb13, a5: 0x64c51b04ed6d8ef7, memory: {0x560: 90a30b6c5dc4f049, 0x688: 74263a8668324273, 0x8c8: 385b255bae24de6a, 0x8f8: 2edf1db126c50b4a, 0x960: 0e968f970dd70a59, 0x9a8: 29cb2c9c9cc7007e, 0xad0: 419ad5441b1d086d}}
  - name: turns 14 to 20
    given: {sp: 0x687d151c8b685321, a0: 0x65fe912f82129351, a1: 0x4eda2d928b10f430, a2: 0x5f0f3a31eb87a6f5, a3: 0x69809c63d642e579, a4: 0x67aaedb50196ea40, s4: 0x790, s5: 0x568, s6: 0xac8, s7: 0x650, s8: 0xac0, x0: 0xa20, x1: 0x858, x3: 0x6f13b2bf84c7a60e, memory: {0x568: bfa38e1dbc75a556, 0x650: d712dd6c61e5fd40, 0x790: 5f00b94d38a3e953, 0x858: b3f7c360d9dbc55e, 0xa20: 01d3dcc019acf055, 0xac0: ab06d3a2801b9f45 94352a372f165645}}
    run: |
      ld.umax.aqf [s4], x3, ->a6
      ld.umax.rl [s5], sp, ->a7
      ld.umax.aqf [s6], a0, ->ra
      ld.umax.rl [s7], a1, ->s0
      ld.umax.aqf [s8], a2, ->s1
      ld.umax.rl [x0], a3, ->s2
      ld.umax.aqf [x1], a4, ->s3
    expect: {a6: 0x53e9a3384db9005f, a7: 0x56a575bc1d8ea3bf, ra: 0x4556162f372a3594, s0: 0x40fde5616cdd12d7, s1: 0x459f1b80a2d306ab, s2: 0x55f0ac19c0dcd301, s3: 0x5ec5dbd960c3f7b3, memory: {0x568: 2153688b1c157d68, 0x650: 30f4108b922dda4e, 0x790: 0ea6c784bfb2136f, 0x858: 40ea9601b5edaa67, 0xa20: 79e542d6639c8069, 0xac0: f5a687eb313a0f5f 519312822f91fe65}}
  - name: turns 21 to 24
    given: {sp: 0x820, a5: 0x5932b90bf775e1a9, a6: 0x75f7761251c9611e, a7: 0x6a4fc3d66cb7195e, x2: 0x8f0, x3: 0x760, t: [0x568, 0x7be93703bc3f08d4], memory: {0x568: abf3296afcd96461, 0x760: 40b3de506187e245, 0x820: e6a9f88e89d47c45, 0x8f0: 78c877cab1b59548}}
    run: ld.umax.rl [x2], a5, ->s4; ld.umax.aqf [x3], a6, ->s5; ld.umax.rl [sp], a7, ->s6; ld.umax.aqf [t#1], t#2, ->s7
    expect: {s4: 0x4895b5b1ca77c878, s5: 0x45e2876150deb340, s6: 0x457cd4898ef8a9e6, s7: 0x6164d9fc6a29f3ab, memory: {0x568: d4083fbc0337e97b, 0x760: 1e61c9511276f775, 0x820: 5e19b76cd6c34f6a, 0x8f0: a9e175f70bb93259}}
  - name: turns 25
    given: {t: [24, 0x710, 0x7013dca6a805b842], memory: {0x710: ea025c2ba6792f49}}
    run: ld.umax.rl [t#2], t#3, ->s8
    expect: {s8: 0x492f79a62b5c02ea, memory: {0x710: 42b805a8a6dc1370}}
  - name: turns 26
    given: {t: [24, 25, 0x478, 0x5365a40f9344d4b8], memory: {0x478: 917c51f7bf633f52}}
    run: ld.umax.aqf [t#3], t#4, ->x0
    expect: {x0: 0x523f63bff7517c91, memory: {0x478: b8d444930fa46553}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x810], u: [0x6445a59fc16faaf1], memory: {0x810: 5278c90b252b965e}}
    run: ld.umax.rl [t#4], u#1, ->x1
    expect: {x1: 0x5e962b250bc97852, memory: {0x810: f1aa6fc19fa54564}}
  - name: turns 28
    given: {u: [0x9f8, 0x630d06cbff8fa3ab], memory: {0x9f8: 70a4ed15960f6258}}
    run: ld.umax.aqf [u#1], u#2, ->x2
    expect: {x2: 0x58620f9615eda470, memory: {0x9f8: aba38fffcb060d63}}
  - name: turns 29
    given: {u: [28, 0x9a0, 0x6935f4a0997796bc], memory: {0x9a0: 03451f7f9553fa5b}}
    run: ld.umax.rl [u#2], u#3, ->x3
    expect: {x3: 0x5bfa53957f1f4503, memory: {0x9a0: bc967799a0f43569}}
  - name: turns 30
    given: {u: [28, 29, 0xa28, 0x763f2750eb4138dd], memory: {0xa28: 7044c3aa51ddb550}}
    run: ld.umax.aqf [u#3], u#4, ->sp
    expect: {sp: 0x50b5dd51aac34470, memory: {0xa28: dd3841eb50273f76}}
  - name: turns 31
    given: {t: [0x71b41f3942356b39], u: [28, 29, 30, 0x4f0], memory: {0x4f0: 49dda962a433d650}}
    run: ld.umax.rl [u#4], t#1, ->a0
    expect: {a0: 0x50d633a462a9dd49, memory: {0x4f0: 396b3542391fb471}}
