id: PTO-AVS-SCALAR-LW-XOR-FORMS-001
summary: "LW.XOR: routing, aliasing, nowhere, every code"
instruction: LW.XOR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x8ac], u: [28, 29, 30, 0x34f1d22fa610238d], memory: {0x8ac: 7749a196}}
    run: lw.xor.aqf [t#4], u#4, ->u
    expect: {u: [0xffffffff96a14977, 28, 29, 30], memory: {0x8ac: fa6ab130}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xfea7ffee93edfef7], u: [28, 29, 30, 0x6ec], memory: {0x6ec: 1a618a10}}
    run: lw.xor.rl [u#4], t#4, ->t
    expect: {t: [0x108a611a, 24, 25, 26], memory: {0x6ec: ed9f6783}}
  - name: U to U
    given: {u: [0x838, 0xe4a9b2bef405fea2], memory: {0x838: 47302852}}
    run: lw.xor.aq [u#1], u#2, ->u
    expect: {u: [0x52283047, 0x838, 0xe4a9b2bef405fea2], memory: {0x838: e5ce2da6}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x2cd2da215fb18512, x3: 0x6a0, memory: {0x6a0: 1cdaeb32}}
    run: lw.xor.rl [x3], a0, ->x3
    expect: {x3: 0x32ebda1c, memory: {0x6a0: 0e5f5a6d}}
  - name: RegDst is SrcR
    given: {a0: 0x46c, x3: 0xe768c309858aae3a, memory: {0x46c: a77fc30d}}
    run: lw.xor [a0], x3, ->x3
    expect: {x3: 0xdc37fa7, memory: {0x46c: 9dd14988}}
  - name: one register in every source
    given: {a0: -91, x3: 0x560, memory: {0x560: 9a7dfd47}}
    run: lw.xor.aqrlf [x3], x3, ->a0
    expect: {a0: 0x47fd7d9a, memory: {0x560: fa78}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xb787fe9930b17a07, memory: {0x0: 7dcc3adf}}
    run: lw.xor [zero], a0, ->a1
    expect: {a1: 0xffffffffdf3acc7d, memory: {0x0: 7ab68bef}}
  - name: SrcR is zero
    given: {a0: 0x960, memory: {0x960: 7ae3486b}}
    run: lw.xor.rl [a0], zero, ->a1
    expect: {a1: 0x6b48e37a}
  - name: RegDst is zero
    given: {a0: 0x9f4, a1: 0x1ef4d24c14bfe404, memory: {0x9f4: e4db08a2}}
    run: lw.xor.aqf [a0], a1, ->zero
    expect: {memory: {0x9f4: e03fb7b6}}
  - name: discard codes
    given: {a0: 0x624, a1: 0x594410426bbeb0d2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x624: 228c834b}}
    run: |
      lw.xor.aqrlf [a0], a1, ->discard27
      lw.xor.aqrlf [a0], a1, ->discard25
      lw.xor.aqrlf [a0], a1, ->discard29
      lw.xor.aqrlf [a0], a1, ->discard26
      lw.xor.aqrlf [a0], a1, ->discard24
      lw.xor.aqrlf [a0], a1, ->discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x590, a0: 0x868, a1: 0x760, a2: 0x7a0, a3: 0x9e4, a4: 0x804, a5: 0xa3c, a7: 0xb8dcfd37ae397c0c, ra: 0xbfd0b9ccebd4f26d, s0: 0xf84c82b56bba8556, s1: 0x68c0cf650fbe5b95, s2: 0xc2ab820ac04e46ae, s3: 0xd1b999ebfc07e7fe, s4: 0xef41e6f2e07f052, memory: {0x590: 15383849, 0x760: 81b0e419, 0x7a0: 2429ca90, 0x804: 85ba1999, 0x868: 524d979e, 0x9e4: a82f35a1, 0xa3c: ff3fc0ec}}
    run: |
      lw.xor.aqf [sp], a7, ->s6
      lw.xor.rl [a0], ra, ->s7
      lw.xor.aqf [a1], s0, ->s8
      lw.xor.rl [a2], s1, ->x0
      lw.xor.aqf [a3], s2, ->x1
      lw.xor.rl [a4], s3, ->x2
      lw.xor.aqf [a5], s4, ->x3
    expect: {s6: 0x49383815, s7: 0xffffffff9e974d52, s8: 0x19e4b081, x0: 0xffffffff90ca2924, x1: 0xffffffffa1352fa8, x2: 0xffffffff9919ba85, x3: 0xffffffffecc03fff, memory: {0x590: 194401e7, 0x760: d7355e72, 0x7a0: b172749f, 0x804: 7b5d1e65, 0x868: 3fbf4375, 0x9e4: 06697b61, 0xa3c: adcfc7c2}}
  - name: turns 7 to 13
    given: {a6: 0x9c0, a7: 0x57c, ra: 0x5bc, s0: 0x950, s1: 0x704, s2: 0x7f0, s3: 0x998, s5: 0xd638c092f92507cf, s6: 0x67377c9617484192, s7: 0xdde1ffa3c4b7126, s8: 0x105247dfa02aa7e7, x0: 0xd1c0dcffcdd545da, x1: 0x34872e39e242581, x2: 0x6c82871e489181e, memory: {0x57c: 2b7316db, 0x5bc: 0ea5e2ca, 0x704: de224170, 0x7f0: d0482fa8, 0x950: 093625de, 0x998: d9906575, 0x9c0: 6f95fd12}}
    run: |
      lw.xor.rl [a6], s5, ->sp
      lw.xor.aqf [a7], s6, ->a0
      lw.xor.rl [ra], s7, ->a1
      lw.xor.aqf [s0], s8, ->a2
      lw.xor.rl [s1], x0, ->a3
      lw.xor.aqf [s2], x1, ->a4
      lw.xor.rl [s3], x2, ->a5
    expect: {sp: 0x12fd956f, a0: 0xffffffffdb16732b, a1: 0xffffffffcae2a50e, a2: 0xffffffffde253609, a3: 0x704122de, a4: 0xffffffffa82f48d0, a5: 0x756590d9, memory: {0x57c: b9325ecc, 0x5bc: 28d4a9f6, 0x704: 046794bd, 0x7f0: 516d0b36, 0x950: ee910f7e, 0x998: c788ec91, 0x9c0: a092d8eb}}
  - name: turns 14 to 20
    given: {sp: 0xb5e90ce45b911868, a0: 0x812456a7be9b15ab, a1: 0xe2c3df5977140bce, a2: 0xec187fc48dc7060d, a3: 0x5c7faa81955f0620, a4: 0x5e6d3e41279f1f1, s4: 0xa48, s5: 0x7d0, s6: 0xa48, s7: 0x484, s8: 0x900, x0: 0x9e0, x1: 0x708, x3: 0x876f67607bc81647, memory: {0x484: d37c77f5, 0x708: 1444ac43, 0x7d0: 861d81a3, 0x900: d12c1c8c, 0x9e0: 13252a39, 0xa48: 970644d0}}
    run: |
      lw.xor.aqf [s4], x3, ->a6
      lw.xor.rl [s5], sp, ->a7
      lw.xor.aqf [s6], a0, ->ra
      lw.xor.rl [s7], a1, ->s0
      lw.xor.aqf [s8], a2, ->s1
      lw.xor.rl [x0], a3, ->s2
      lw.xor.aqf [x1], a4, ->s3
    expect: {a6: 0xffffffffd0440697, a7: 0xffffffffa3811d86, ra: 0xffffffffab8c10d0, s0: 0xfffffffff5777cd3, s1: 0xffffffff8c1c2cd1, s2: 0x392a2513, s3: 0x43ac4414, memory: {0x484: 1d776382, 0x708: e5b5d551, 0x7d0: ee0510f8, 0x900: dc2adb01, 0x9e0: 332375ac, 0xa48: 7b051715}}
  - name: turns 21 to 24
    given: {sp: 0x76c, a5: 0xcfe88da589b430df, a6: 0x3990feab02b3eeed, a7: 0x973825d9e7f11d2b, x2: 0x578, x3: 0x9d0, t: [0x4a4, 0xebe931f344d306bb], memory: {0x4a4: 79f4d6a8, 0x578: 9196e60a, 0x76c: 4bdeb5b4, 0x9d0: 1cce5201}}
    run: lw.xor.rl [x2], a5, ->s4; lw.xor.aqf [x3], a6, ->s5; lw.xor.rl [sp], a7, ->s6; lw.xor.aqf [t#1], t#2, ->s7
    expect: {s4: 0xae69691, s5: 0x152ce1c, s6: 0xffffffffb4b5de4b, s7: 0xffffffffa8d6f479, memory: {0x4a4: c2f205ec, 0x578: 4ea65283, 0x76c: 60c34453, 0x9d0: f120e103}}
  - name: turns 25
    given: {t: [24, 0x9e8, 0xbf61c89112c9c31], memory: {0x9e8: 1c301c28}}
    run: lw.xor.rl [t#2], t#3, ->s8
    expect: {s8: 0x281c301c, memory: {0x9e8: 2dac3039}}
  - name: turns 26
    given: {t: [24, 25, 0x690, 0x25a743619850f850], memory: {0x690: 248dd432}}
    run: lw.xor.aqf [t#3], t#4, ->x0
    expect: {x0: 0x32d48d24, memory: {0x690: 747584aa}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x778], u: [0x61d104b5717ddf38], memory: {0x778: da297ec6}}
    run: lw.xor.rl [t#4], u#1, ->x1
    expect: {x1: 0xffffffffc67e29da, memory: {0x778: e2f603b7}}
  - name: turns 28
    given: {u: [0x548, 0x22d917c00c30ca98], memory: {0x548: e48356e4}}
    run: lw.xor.aqf [u#1], u#2, ->x2
    expect: {x2: 0xffffffffe45683e4, memory: {0x548: 7c4966e8}}
  - name: turns 29
    given: {u: [28, 0x534, 0xe4d3b86018a05478], memory: {0x534: dba0bb0b}}
    run: lw.xor.rl [u#2], u#3, ->x3
    expect: {x3: 0xbbba0db, memory: {0x534: a3f41b13}}
  - name: turns 30
    given: {u: [28, 29, 0xaf4, 0x361f41597981f914], memory: {0xaf4: 7922a5a1}}
    run: lw.xor.aqf [u#3], u#4, ->sp
    expect: {sp: 0xffffffffa1a52279, memory: {0xaf4: 6ddb24d8}}
  - name: turns 31
    given: {t: [0x41057ccdf7d4dd3e], u: [28, 29, 30, 0x474], memory: {0x474: 0c77bcba}}
    run: lw.xor.rl [u#4], t#1, ->a0
    expect: {a0: 0xffffffffbabc770c, memory: {0x474: 32aa684d}}
