id: PTO-AVS-AGU-HL-SH-UPR-ALIAS-001
summary: "HL.SH.UPR: routing, aliasing, nowhere, every code"
instruction: HL.SH.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 6, 0x9de81b7963197114], u: [28, 29, 30, 0x534], memory: {0x53a: 9b1f}}
    run: hl.sh.upr t#4, [u#4, t#3], ->u
    expect: {u: [0x53a, 28, 29, 30], memory: {0x53a: 1471}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x96a], u: [-2, 29, 30, 0x6406a9afd84962e9], memory: {0x968: 09bf}}
    run: hl.sh.upr u#4, [t#4, u#1], ->t
    expect: {t: [0x968, 24, 25, 26], memory: {0x968: e962}}
  - name: U to U
    given: {u: [0x5cebc555fe50ed53, 0x58c, -2], memory: {0x58a: af79}}
    run: hl.sh.upr u#1, [u#2, u#3], ->u
    expect: {u: [0x58a, 0x5cebc555fe50ed53, 0x58c, -2], memory: {0x58a: 53ed}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xa6a, a1: -6, x3: 0x41741ecb29ba456d, memory: {0xa64: 5b22}}
    run: hl.sh.upr x3, [a0, a1], ->x3
    expect: {x3: 0xa64, memory: {0xa64: 6d45}}
  - name: RegDst is SrcL
    given: {a0: 0x91010e26461a03f0, a1: -7, x3: 0x59d, memory: {0x596: 7356}}
    run: hl.sh.upr a0, [x3, a1], ->x3
    expect: {x3: 0x596, memory: {0x596: f003}}
  - name: RegDst is SrcR
    given: {a0: 0x59a9a9d78e424e5a, a1: 0x732, x3: 6, memory: {0x738: 51ee}}
    run: hl.sh.upr a0, [a1, x3], ->x3
    expect: {x3: 0x738, memory: {0x738: 5a4e}}
  - name: one register in every source
    given: {a0: -91, x3: 0x500, memory: {0xa00: abcf}}
    run: hl.sh.upr x3, [x3, x3], ->a0
    expect: {a0: 0xa00, memory: {0xa00: 0005}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x5a4, a1: 14, memory: {0x5b2: d994}}
    run: hl.sh.upr zero, [a0, a1], ->a2
    expect: {a2: 0x5b2, memory: {0x5b2: 0000}}
  - name: SrcL is zero
    given: {a0: 0x4d01c51b2f1ecee3, a1: 12, memory: {0xc: 35b4}}
    run: hl.sh.upr a0, [zero, a1], ->a2
    expect: {a2: 12, memory: {0xc: e3ce}}
  - name: SrcR is zero
    given: {a0: 0x7a53deebffc71087, a1: 0x904, memory: {0x904: 854e}}
    run: hl.sh.upr a0, [a1, zero], ->a2
    expect: {a2: 0x904, memory: {0x904: 8710}}
  - name: RegDst is zero
    given: {a0: 0x64d9d44296261932, a1: 0x997, a2: -13, memory: {0x98a: 5969}}
    run: hl.sh.upr a0, [a1, a2], ->zero
    expect: {memory: {0x98a: 3219}}
  - name: discard codes
    given: {a0: 0x8fc25da1b2c02984, a1: 0xaf1, a2: 5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xaf6: a38c}}
    run: |
      hl.sh.upr a0, [a1, a2], ->discard26
      hl.sh.upr a0, [a1, a2], ->discard28
      hl.sh.upr a0, [a1, a2], ->discard29
      hl.sh.upr a0, [a1, a2], ->discard27
      hl.sh.upr a0, [a1, a2], ->discard24
      hl.sh.upr a0, [a1, a2], ->discard25
    expect: {memory: {0xaf6: 8429}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x48cd05d1a7f58334, a0: 0x79dd64a766d25501, a1: 0x90a5a61ab317305c, a2: 0xc0db6556a3a0e960, a3: 0x1c3b5bc951dcf3a2, a5: 0x786, a6: 0x712, a7: 0x5d1, ra: 0xaa5, s0: 0xab8, s2: 12, s3: 4, s4: 1, s5: 9, s6: 4, memory: {0x5d2: ab7d, 0x716: fdd6, 0x77a: 0d43, 0xaae: 93830000000003f5}}
    run: |
      hl.sh.upr sp, [a5, s2.neg], ->s8
      hl.sh.upr a0, [a6, s3.uw], ->x0
      hl.sh.upr a1, [a7, s4.sw], ->x1
      hl.sh.upr a2, [ra, s5], ->x2
      hl.sh.upr a3, [s0, s6.neg], ->x3
    expect: {s8: 0x77a, x0: 0x716, x1: 0x5d2, x2: 0xaae, x3: 0xab4, memory: {0x5d2: 5c30, 0x716: 0155, 0x77a: 3483, 0xaae: 60e900000000a2f3}}
  - name: turns 5 to 9
    given: {a4: 0x3a9442e60a7f597b, a5: 0xa2fc3ae3dbebeedf, a6: 0x5640af0de947e16e, a7: 0xe7db5a27cfc8c8ed, ra: 0x8c3601fb940df60f, s1: 0x891, s2: 0x95d, s3: 0x463, s4: 0x74b, s5: 0x898, s7: 9, s8: 11, x0: -9, x1: -3, x2: 2, memory: {0x45a: bb2a, 0x74e: 1f6f, 0x89a: 919c, 0x968: 65f1}}
    run: |
      hl.sh.upr a4, [s1, s7.uw], ->sp
      hl.sh.upr a5, [s2, s8.sw], ->a0
      hl.sh.upr a6, [s3, x0], ->a1
      hl.sh.upr a7, [s4, x1.neg], ->a2
      hl.sh.upr ra, [s5, x2.uw], ->a3
    expect: {sp: 0x89a, a0: 0x968, a1: 0x45a, a2: 0x74e, a3: 0x89a, memory: {0x45a: 6ee1, 0x74e: edc8, 0x89a: 0ff6, 0x968: dfee}}
  - name: turns 10 to 14
    given: {sp: -1, a0: -13, a1: -8, a2: -11, s0: 0x15025afc3d561a49, s1: 0x2f4bfe7610058857, s2: 0x3d803660bea736d8, s3: 0x45687b5efc0d5e9, s4: 0x578bbea93226aafd, s6: 0x7e2, s7: 0x717, s8: 0x597, x0: 0xffffffff00000ad6, x1: 0x639, x3: 14, memory: {0x5a4: 9d2e, 0x62e: 9ba9, 0x716: 2fa1, 0x7f0: 65f0, 0xace: 0185}}
    run: |
      hl.sh.upr s0, [s6, x3.sw], ->a4
      hl.sh.upr s1, [s7, sp], ->a5
      hl.sh.upr s2, [s8, a0.neg], ->a6
      hl.sh.upr s3, [x0, a1.uw], ->a7
      hl.sh.upr s4, [x1, a2.sw], ->ra
    expect: {a4: 0x7f0, a5: 0x716, a6: 0x5a4, a7: 0xace, ra: 0x62e, memory: {0x5a4: d836, 0x62e: fdaa, 0x716: 5788, 0x7f0: 491a, 0xace: e9d5}}
  - name: turns 15 to 19
    given: {sp: 0x68a, a0: 0xaae, a1: 0xa56, a3: -11, a4: -15, a5: 6, a6: 2, a7: 4, s5: 0x3e82dfd522cb34af, s6: 0x3776ecbf565d3d0d, s7: 0xf68c9ed76add2e7, s8: 0xe046e8fa5c7a5754, x0: 0xcde3ce72bc8db1a0, x2: 0xaf5, x3: 0x93d, memory: {0x690: 8f18, 0x94c: 8f40, 0xa5a: 8fb3, 0xab0: 0f26, 0xaea: fdd1}}
    run: hl.sh.upr s5, [x2, a3], ->s0; hl.sh.upr s6, [x3, a4.neg], ->s1; hl.sh.upr s7, [sp, a5.uw], ->s2; hl.sh.upr s8, [a0, a6.sw], ->s3; hl.sh.upr x0, [a1, a7], ->s4
    expect: {s0: 0xaea, s1: 0x94c, s2: 0x690, s3: 0xab0, s4: 0xa5a, memory: {0x690: e7d2, 0x94c: 0d3d, 0xa5a: a0b1, 0xab0: 5457, 0xaea: af34}}
  - name: turns 20 to 24
    given: {sp: 0x704a5b7d4d11a43d, a2: 0x4c2, a3: 0x845, a4: 0x81f, a5: 0xa50, ra: -4, s0: 13, s1: -11, s2: 8, x1: 0x50490beebc395d46, x2: 0xdddb5d1c43040cde, x3: 0xe225802a27bd683e, t: [0xa5bf61926461e781], u: [28, -10, 0x99a], memory: {0x4c6: b5e1, 0x814: 7b34, 0x852: 494b, 0x9a4: ff9b, 0xa58: c529}}
    run: |
      hl.sh.upr x1, [a2, ra.neg], ->s5
      hl.sh.upr x2, [a3, s0.uw], ->s6
      hl.sh.upr x3, [a4, s1.sw], ->s7
      hl.sh.upr sp, [a5, s2], ->s8
      hl.sh.upr t#1, [u#3, u#2.neg], ->x0
    expect: {s5: 0x4c6, s6: 0x852, s7: 0x814, s8: 0xa58, x0: 0x9a4, memory: {0x4c6: 465d, 0x814: 3e68, 0x852: de0c, 0x9a4: 81e7, 0xa58: 3da4}}
  - name: turns 25
    given: {t: [24, 0x2ed28fe014680432], u: [28, 29, 6, 0xad8], memory: {0xade: f32b}}
    run: hl.sh.upr t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0xade, memory: {0xade: 3204}}
  - name: turns 26
    given: {t: [0x7c6, 25, 0xaa1c852414e7a12a], u: [28, 29, 30, 6], memory: {0x7cc: c91e}}
    run: hl.sh.upr t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0x7cc, memory: {0x7cc: 2aa1}}
  - name: turns 27
    given: {t: [-5, 0x973, 26, 0x3953188a1a309b0d], memory: {0x96e: 6331}}
    run: hl.sh.upr t#4, [t#2, t#1], ->x3
    expect: {x3: 0x96e, memory: {0x96e: 0d9b}}
  - name: turns 28
    given: {t: [24, -2, 0x4de], u: [0x1f6dffb2525df8ed], memory: {0x4e0: 1b9e}}
    run: hl.sh.upr u#1, [t#3, t#2.neg], ->sp
    expect: {sp: 0x4e0, memory: {0x4e0: edf8}}
  - name: turns 29
    given: {t: [24, 25, -1, 0xffffffff0000049b], u: [28, 0xdb08f3f5319588bc], memory: {0x49a: 79ad}}
    run: hl.sh.upr u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0x49a, memory: {0x49a: bc88}}
  - name: turns 30
    given: {t: [24, 25, 26, -2], u: [0xa5a, 29, 0x71ceab838f116fb3], memory: {0xa58: 99cf}}
    run: hl.sh.upr u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0xa58, memory: {0xa58: b36f}}
  - name: turns 31
    given: {u: [11, 0x93b, 30, 0xefe3e63bc05078a1], memory: {0x946: 13c1}}
    run: hl.sh.upr u#4, [u#2, u#1], ->a2
    expect: {a2: 0x946, memory: {0x946: a178}}
