id: PTO-AVS-AGU-HL-LDI-U-ALIAS-001
summary: "HL.LDI.U: routing, aliasing, nowhere, every code"
instruction: HL.LDI.U
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x878], u: [28, 29, 30, 31], memory: {0x880: a1c66c28007e646c}}
    run: hl.ldi.u [t#4, 8], ->u
    expect: {u: [0x6c647e00286cc6a1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x91f], memory: {0x910: 7df28d3b3f21b3a7}}
    run: hl.ldi.u [u#4, -15], ->t
    expect: {t: [0xa7b3213f3b8df27d, 24, 25, 26]}
  - name: U to U
    given: {u: [0x4d7], memory: {0x4c8: e1e873e01842ed21}}
    run: hl.ldi.u [u#1, -15], ->u
    expect: {u: [0x21ed4218e073e8e1, 0x4d7]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x6fa, memory: {0x6f0: 7f97f7f90001e9c6}}
    run: hl.ldi.u [x3, -10], ->x3
    expect: {x3: 0xc6e90100f9f7977f}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x28: e3f4ee8d69ae2373}}
    run: hl.ldi.u [zero, 40], ->a0
    expect: {a0: 0x7323ae698deef4e3}
  - name: RegDst is zero
    given: {a0: 0xaea, memory: {0xae8: ad3ec990f82ac3b5}}
    run: hl.ldi.u [a0, -2], ->zero
  - name: discard codes
    given: {a0: 0xac9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xac0: 4306f167c3a091d8}}
    run: |
      hl.ldi.u [a0, -9], ->discard24
      hl.ldi.u [a0, -9], ->discard27
      hl.ldi.u [a0, -9], ->discard28
      hl.ldi.u [a0, -9], ->discard26
      hl.ldi.u [a0, -9], ->discard29
      hl.ldi.u [a0, -9], ->discard25
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x4b9, a0: 0x7f8, a1: 0x78f, a2: 0x529, a3: 0xffffffffffe00991, a4: 0x2008e0, a5: 0x68c, a6: 0x9d5, a7: 0x86d, ra: 0xa10, s0: 0x92b, memory: {0x4c0: 99f3cb6cdb3ebd73, 0x528: 8795900fd5b41c6b, 0x698: 534e0bdcc98012b9, 0x790: 9f084518c1acd06c, 0x7f8: 17045972aa5eb262, 0x868: 798a2759ce7ad459, 0x8e0: 77cc1f5f6cb5e00c, 0x920: 4d5e701ce43d8e60, 0x990: c7f0cb033b9d2d01, 0x9d8: b38931f1360c5f87, 0xa08: 97b71b0bec68bdfc}}
    run: |
      hl.ldi.u [sp, 7], ->s2
      hl.ldi.u [a0, 0], ->s3
      hl.ldi.u [a1, 1], ->s4
      hl.ldi.u [a2, -1], ->s5
      hl.ldi.u [a3, 0x1fffff], ->s6
      hl.ldi.u [a4, -0x200000], ->s7
      hl.ldi.u [a5, 12], ->s8
      hl.ldi.u [a6, 3], ->x0
      hl.ldi.u [a7, -5], ->x1
      hl.ldi.u [ra, -8], ->x2
      hl.ldi.u [s0, -11], ->x3
    expect: {s2: 0x73bd3edb6ccbf399, s3: 0x62b25eaa72590417, s4: 0x6cd0acc11845089f, s5: 0x6b1cb4d50f909587, s6: 0x12d9d3b03cbf0c7, s7: 0xce0b56c5f1fcc77, s8: 0xb91280c9dc0b4e53, x0: 0x875f0c36f13189b3, x1: 0x59d47ace59278a79, x2: 0xfcbd68ec0b1bb797, x3: 0x608e3de41c705e4d}
  - name: turns 11 to 21
    given: {s1: 0x5f6, s2: 0x6ba, s3: 0x871, s4: 0x5e6, s5: 0x53b, s6: 0xa94, s7: 0x81e, s8: 0x620, x0: 0x502, x1: 0x676, x2: 0x543, memory: {0x510: e1ba592aff440972, 0x538: e742e3bedfa88b16, 0x548: 159e6ca7bce2ef64, 0x5e0: c3b3faab7452a6c1, 0x600: f5bb79a142ad80a5, 0x628: 3b9e95858f787a42, 0x680: 43fc09b1472cdafd, 0x6b8: 11e8fc456531b764, 0x828: c157f0bc8b40203c, 0x880: 2915e63d8e461167, 0xaa0: af2421d28cb09c43}}
    run: |
      hl.ldi.u [s1, 10], ->sp
      hl.ldi.u [s2, -2], ->a0
      hl.ldi.u [s3, 15], ->a1
      hl.ldi.u [s4, -6], ->a2
      hl.ldi.u [s5, 13], ->a3
      hl.ldi.u [s6, 12], ->a4
      hl.ldi.u [s7, 10], ->a5
      hl.ldi.u [s8, 8], ->a6
      hl.ldi.u [x0, 14], ->a7
      hl.ldi.u [x1, 10], ->ra
      hl.ldi.u [x2, -11], ->s0
    expect: {sp: 0xa580ad42a179bbf5, a0: 0x64b7316545fce811, a1: 0x6711468e3de61529, a2: 0xc1a65274abfab3c3, a3: 0x64efe2bca76c9e15, a4: 0x439cb08cd22124af, a5: 0x3c20408bbcf057c1, a6: 0x427a788f85959e3b, a7: 0x720944ff2a59bae1, ra: 0xfdda2c47b109fc43, s0: 0x168ba8dfbee342e7}
  - name: turns 22 to 31
    given: {sp: 0x6e3, x3: 0x555, t: [0x883, 0x70b, 0x88e, 0x97d], u: [0x605, 0x7ef, 0x5a2, 0x6e1], memory: {0x560: 8d2d15ed27d1eaf4, 0x598: 996fc9e4a97109f5, 0x5f8: 3b3673b84135839c, 0x6d8: 9d673d50e6c4fdb1, 0x6f0: 4fe1552520a6e9c8, 0x710: c37c8d5d3efeef16, 0x7e0: 81a63dc816547c45, 0x880: 1dd4c8628c8cb17d, 0x980: 154f4874ebea3693}}
    run: |
      hl.ldi.u [x3, 11], ->s1
      hl.ldi.u [sp, 13], ->s2
      hl.ldi.u [t#1, -3], ->s3
      hl.ldi.u [t#2, 5], ->s4
      hl.ldi.u [t#3, -14], ->s5
      hl.ldi.u [t#4, 3], ->s6
      hl.ldi.u [u#1, -13], ->s7
      hl.ldi.u [u#2, -15], ->s8
      hl.ldi.u [u#3, -10], ->x0
      hl.ldi.u [u#4, -9], ->x1
    expect: {s1: 0xf4ead127ed152d8d, s2: 0xc8e9a6202555e14f, s3: 0x7db18c8c62c8d41d, s4: 0x16effe3e5d8d7cc3, s5: 0x7db18c8c62c8d41d, s6: 0x9336eaeb74484f15, s7: 0x9c833541b873363b, s8: 0x457c5416c83da681, x0: 0xf50971a9e4c96f99, x1: 0xb1fdc4e6503d679d}
