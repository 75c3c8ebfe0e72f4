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
  cases:
  - name: SrcL is zero
    given: {a0: 0xb787fe9930b17a07, a1: -91, memory: {0x0: 7dcc3adf}}
    run: lw.xor [zero], a0, ->a1
    expect: {a1: 0xffffffffdf3acc7d, memory: {0x0: 7ab68bef}}
  - name: SrcR is zero
    given: {a0: 0x960, a1: -91, memory: {0x960: 7ae3486b}}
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
  - name: turns 0 to 7
    given: {sp: 0xa3c, a0: 0x760, a1: 0x7a0, a2: 0x9e4, a3: 0x804, a4: 0xa3c, a5: 0x9c0, a6: 0xb8dcfd37ae397c0c, a7: 0xebd4f26dbb68b56f, ra: 0xf84c82b56bba8556, s0: 0x68c0cf650fbe5b95, s1: 0xc2ab820ac04e46ae, s2: 0xd1b999ebfc07e7fe, s3: 0xef41e6f2e07f052, s4: 0xd638c092f92507cf, memory: {0x0: 15383849, 0x760: 81b0e419, 0x7a0: 2429ca90, 0x804: 85ba1999, 0x9c0: 6f95fd12, 0x9e4: a82f35a1, 0xa3c: ff3fc0ec}}
    run: |
      lw.xor.aqf [zero], a6, ->s5
      lw.xor.rl [sp], a7, ->s6
      lw.xor.aqf [a0], ra, ->s7
      lw.xor.rl [a1], s0, ->s8
      lw.xor.aqf [a2], s1, ->x0
      lw.xor.rl [a3], s2, ->x1
      lw.xor.aqf [a4], s3, ->x2
      lw.xor.rl [a5], s4, ->x3
    expect: {s5: 0x49383815, s6: 0xffffffffecc03fff, s7: 0x19e4b081, s8: 0xffffffff90ca2924, x0: 0xffffffffa1352fa8, x1: 0xffffffff9919ba85, x2: 0x57a88a90, x3: 0x12fd956f, memory: {0x0: 194401e7, 0x760: d7355e72, 0x7a0: b172749f, 0x804: 7b5d1e65, 0x9c0: a092d8eb, 0x9e4: 06697b61, 0xa3c: c27aaf79}}
  - name: turns 8 to 15
    given: {a6: 0x57c, a7: 0x5bc, ra: 0x950, s0: 0x704, s1: 0x7f0, s2: 0x998, s3: 0xa48, s4: 0x7d0, s5: 0x67377c9617484192, s6: 0xdde1ffa3c4b7126, s7: 0x105247dfa02aa7e7, s8: 0xd1c0dcffcdd545da, x0: 0x34872e39e242581, x1: 0x6c82871e489181e, x2: 0x876f67607bc81647, x3: 0xb5e90ce45b911868, memory: {0x57c: 2b7316db, 0x5bc: 0ea5e2ca, 0x704: de224170, 0x7d0: 861d81a3, 0x7f0: d0482fa8, 0x950: 093625de, 0x998: d9906575, 0xa48: 819b3404}}
    run: |
      lw.xor.aqf [a6], s5, ->zero
      lw.xor.rl [a7], s6, ->sp
      lw.xor.aqf [ra], s7, ->a0
      lw.xor.rl [s0], s8, ->a1
      lw.xor.aqf [s1], x0, ->a2
      lw.xor.rl [s2], x1, ->a3
      lw.xor.aqf [s3], x2, ->a4
      lw.xor.rl [s4], x3, ->a5
    expect: {sp: 0xffffffffcae2a50e, a0: 0xffffffffde253609, a1: 0x704122de, a2: 0xffffffffa82f48d0, a3: 0x756590d9, a4: 0x4349b81, a5: 0xffffffffa3811d86, memory: {0x57c: b9325ecc, 0x5bc: 28d4a9f6, 0x704: 046794bd, 0x7d0: ee0510f8, 0x7f0: 516d0b36, 0x950: ee910f7e, 0x998: c788ec91, 0xa48: c68dfc7f}}
  - name: turns 16 to 23
    given: {sp: 0xe2c3df5977140bce, a0: 0xec187fc48dc7060d, a1: 0x5c7faa81955f0620, a2: 0x5e6d3e41279f1f1, a3: 0xcfe88da589b430df, a4: 0x3990feab02b3eeed, a5: 0x973825d9e7f11d2b, s5: 0xa48, s6: 0x484, s7: 0x900, s8: 0x9e0, x0: 0x708, x1: 0x578, x2: 0x9d0, x3: 0x76c, memory: {0x484: d37c77f5, 0x578: 9196e60a, 0x708: 1444ac43, 0x76c: 4bdeb5b4, 0x900: d12c1c8c, 0x9d0: 1cce5201, 0x9e0: 13252a39, 0xa48: 970644d0}}
    run: |
      lw.xor.aqf [s5], zero, ->a6
      lw.xor.rl [s6], sp, ->a7
      lw.xor.aqf [s7], a0, ->ra
      lw.xor.rl [s8], a1, ->s0
      lw.xor.aqf [x0], a2, ->s1
      lw.xor.rl [x1], a3, ->s2
      lw.xor.aqf [x2], a4, ->s3
      lw.xor.rl [x3], a5, ->s4
    expect: {a6: 0xffffffffd0440697, a7: 0xfffffffff5777cd3, ra: 0xffffffff8c1c2cd1, s0: 0x392a2513, s1: 0x43ac4414, s2: 0xae69691, s3: 0x152ce1c, s4: 0xffffffffb4b5de4b, memory: {0x484: 1d776382, 0x578: 4ea65283, 0x708: e5b5d551, 0x76c: 60c34453, 0x900: dc2adb01, 0x9d0: f120e103, 0x9e0: 332375ac}}
  - name: turns 24
    given: {t: [0x4a4, 0xebe931f344d306bb], memory: {0x4a4: 79f4d6a8}}
    run: lw.xor.aqf [t#1], t#2, ->s5
    expect: {s5: 0xffffffffa8d6f479, memory: {0x4a4: c2f205ec}}
  - name: turns 25
    given: {t: [24, 0x9e8, 0xbf61c89112c9c31], memory: {0x9e8: 1c301c28}}
    run: lw.xor.rl [t#2], t#3, ->s6
    expect: {s6: 0x281c301c, memory: {0x9e8: 2dac3039}}
  - name: turns 26
    given: {t: [24, 25, 0x690, 0x25a743619850f850], memory: {0x690: 248dd432}}
    run: lw.xor.aqf [t#3], t#4, ->s7
    expect: {s7: 0x32d48d24, memory: {0x690: 747584aa}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x778], u: [0x61d104b5717ddf38], memory: {0x778: da297ec6}}
    run: lw.xor.rl [t#4], u#1, ->s8
    expect: {s8: 0xffffffffc67e29da, memory: {0x778: e2f603b7}}
  - name: turns 28
    given: {u: [0x548, 0x22d917c00c30ca98], memory: {0x548: e48356e4}}
    run: lw.xor.aqf [u#1], u#2, ->x0
    expect: {x0: 0xffffffffe45683e4, memory: {0x548: 7c4966e8}}
  - name: turns 29
    given: {u: [28, 0x534, 0xe4d3b86018a05478], memory: {0x534: dba0bb0b}}
    run: lw.xor.rl [u#2], u#3, ->x1
    expect: {x1: 0xbbba0db, memory: {0x534: a3f41b13}}
  - name: turns 30
    given: {u: [28, 29, 0xaf4, 0x361f41597981f914], memory: {0xaf4: 7922a5a1}}
    run: lw.xor.aqf [u#3], u#4, ->x2
    expect: {x2: 0xffffffffa1a52279, memory: {0xaf4: 6ddb24d8}}
  - name: turns 31
    given: {t: [0x41057ccdf7d4dd3e], u: [28, 29, 30, 0x474], memory: {0x474: 0c77bcba}}
    run: lw.xor.rl [u#4], t#1, ->x3
    expect: {x3: 0xffffffffbabc770c, memory: {0x474: 32aa684d}}
