id: PTO-AVS-AGU-HL-SW-PR-ALIAS-001
summary: "HL.SW.PR: routing, aliasing, nowhere, every code"
instruction: HL.SW.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, -11, 0xd8a371764b316911], u: [28, 29, 30, 0x8ac], memory: {0x880: 57380d91}}
    run: hl.sw.pr t#4, [u#4, t#3<<2], ->u
    expect: {u: [0x880, 28, 29, 30], memory: {0x880: 1169314b}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x7ac], u: [28, -11, 30, 0x6591ca416f2aaf48], memory: {0x780: 259270dd}}
    run: hl.sw.pr u#4, [t#4, u#2<<2], ->t
    expect: {t: [0x780, 24, 25, 26], memory: {0x780: 48af2a6f}}
  - name: U to U
    given: {u: [0xb9052e3cbd0490, 0xa90, -14], memory: {0xa58: 37abb6d5}}
    run: hl.sw.pr u#1, [u#2, u#3<<2], ->u
    expect: {u: [0xa58, 0xb9052e3cbd0490, 0xa90, -14], memory: {0xa58: 9004bd3c}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x988, a1: 6, x3: 0xb9a3ddf6ac9349b9, memory: {0x9a0: 6722fe2f}}
    run: hl.sw.pr x3, [a0, a1<<2], ->x3
    expect: {x3: 0x9a0, memory: {0x9a0: b94993ac}}
  - name: RegDst is SrcL
    given: {a0: 0xd89e5ffabd09b0e7, a1: 11, x3: 0x718, memory: {0x744: 9124c17f}}
    run: hl.sw.pr a0, [x3, a1<<2], ->x3
    expect: {x3: 0x744, memory: {0x744: e7b009bd}}
  - name: RegDst is SrcR
    given: {a0: 0x66542226f8339095, a1: 0x77c, x3: 9, memory: {0x7a0: 1fc05073}}
    run: hl.sw.pr a0, [a1, x3<<2], ->x3
    expect: {x3: 0x7a0, memory: {0x7a0: 959033f8}}
  - name: one register in every source
    given: {a0: -91, x3: 0x1d8, memory: {0x938: 17aa3e0d}}
    run: hl.sw.pr x3, [x3, x3<<2], ->a0
    expect: {a0: 0x938, memory: {0x938: d8010000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x878, a1: -5, memory: {0x864: eb7463d2}}
    run: hl.sw.pr zero, [a0, a1<<2], ->a2
    expect: {a2: 0x864, memory: {0x864: 00000000}}
  - name: SrcL is zero
    given: {a0: 0x400c9dd248c6054d, a1: 2, memory: {0x8: 757bdbfe}}
    run: hl.sw.pr a0, [zero, a1<<2], ->a2
    expect: {a2: 8, memory: {0x8: 4d05c648}}
  - name: SrcR is zero
    given: {a0: 0x87349d2645cd67f0, a1: 0x598, memory: {0x598: bdf23a23}}
    run: hl.sw.pr a0, [a1, zero<<2], ->a2
    expect: {a2: 0x598, memory: {0x598: f067cd45}}
  - name: RegDst is zero
    given: {a0: 0xcb45c3de0d030761, a1: 0xac8, a2: 2, memory: {0xad0: 53f24fe2}}
    run: hl.sw.pr a0, [a1, a2<<2], ->zero
    expect: {memory: {0xad0: 6107030d}}
  - name: discard codes
    given: {a0: 0xe30329a48eff8e03, a1: 0x410, a2: 12, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x440: 2bdaccb4}}
    run: |
      hl.sw.pr a0, [a1, a2<<2], ->discard29
      hl.sw.pr a0, [a1, a2<<2], ->discard28
      hl.sw.pr a0, [a1, a2<<2], ->discard24
      hl.sw.pr a0, [a1, a2<<2], ->discard26
      hl.sw.pr a0, [a1, a2<<2], ->discard27
      hl.sw.pr a0, [a1, a2<<2], ->discard25
    expect: {memory: {0x440: 038eff8e}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xe89a3dacc80a7680, a0: 0xb82d3564bc2e65b2, a1: 0x8ec25974e58bc21f, a2: 0x4d6b06104c1c4607, a3: 0xb5dc3a383108fb84, a5: 0x9dc, a6: 0x714, a7: 0x5a8, ra: 0x684, s0: 0x918, s2: -11, s3: 10, s4: -13, s5: 9, s6: 10, memory: {0x574: 75b2cfd4, 0x6a8: 33ebefe9, 0x73c: e5df252e, 0x8f0: d1fdf422, 0xa08: 0d4d3a0f}}
    run: |
      hl.sw.pr sp, [a5, s2.neg<<2], ->s8
      hl.sw.pr a0, [a6, s3.uw<<2], ->x0
      hl.sw.pr a1, [a7, s4.sw<<2], ->x1
      hl.sw.pr a2, [ra, s5<<2], ->x2
      hl.sw.pr a3, [s0, s6.neg<<2], ->x3
    expect: {s8: 0xa08, x0: 0x73c, x1: 0x574, x2: 0x6a8, x3: 0x8f0, memory: {0x574: 1fc28be5, 0x6a8: 07461c4c, 0x73c: b2652ebc, 0x8f0: 84fb0831, 0xa08: 80760ac8}}
  - name: turns 5 to 9
    given: {a4: 0xf21a7c08291adc14, a5: 0xec79acd95b561d6e, a6: 0x611e9ee2b18e4acb, a7: 0xaffff70bbd2dcd47, ra: 0x7e541c3073c09704, s1: 0x478, s2: 0x4b8, s3: 0x4a0, s4: 0x930, s5: 0x8e0, s7: 10, s8: 8, x0: 10, x1: 13, x2: 14, memory: {0x4a0: c1aed8f5, 0x4c8: 350f84c2, 0x4d8: ffcd4302, 0x8fc: 737561ac, 0x918: 476b0812}}
    run: |
      hl.sw.pr a4, [s1, s7.uw<<2], ->sp
      hl.sw.pr a5, [s2, s8.sw<<2], ->a0
      hl.sw.pr a6, [s3, x0<<2], ->a1
      hl.sw.pr a7, [s4, x1.neg<<2], ->a2
      hl.sw.pr ra, [s5, x2.uw<<2], ->a3
    expect: {sp: 0x4a0, a0: 0x4d8, a1: 0x4c8, a2: 0x8fc, a3: 0x918, memory: {0x4a0: 14dc1a29, 0x4c8: cb4a8eb1, 0x4d8: 6e1d565b, 0x8fc: 47cd2dbd, 0x918: 0497c073}}
  - name: turns 10 to 14
    given: {sp: -5, a0: 7, a1: -13, a2: -5, s0: 0xc4cf5cfcee752914, s1: 0x60337cf7cf4262a1, s2: 0x19f46ab4d07ea162, s3: 0xe7c3a22d61b407c8, s4: 0x3aba166ec5122c38, s6: 0x5dc, s7: 0x7ac, s8: 0x528, x0: 0xfffffffc000007ec, x1: 0xa10, x3: 12, memory: {0x50c: 171b003a, 0x60c: 4b62c1cd, 0x798: f5b0a861, 0x7b8: 87063dc7, 0x9fc: 2b48d751}}
    run: |
      hl.sw.pr s0, [s6, x3.sw<<2], ->a4
      hl.sw.pr s1, [s7, sp<<2], ->a5
      hl.sw.pr s2, [s8, a0.neg<<2], ->a6
      hl.sw.pr s3, [x0, a1.uw<<2], ->a7
      hl.sw.pr s4, [x1, a2.sw<<2], ->ra
    expect: {a4: 0x60c, a5: 0x798, a6: 0x50c, a7: 0x7b8, ra: 0x9fc, memory: {0x50c: 62a17ed0, 0x60c: 142975ee, 0x798: a16242cf, 0x7b8: c807b461, 0x9fc: 382c12c5}}
  - name: turns 15 to 19
    given: {sp: 0xfffffffc00000848, a0: 0x800, a1: 0x848, a3: 13, a4: -11, a5: -5, a6: 9, a7: 8, s5: 0x18535abf31f819d6, s6: 0x6f8be0a38dfd61e6, s7: 0xf6fa2c7bde78ae96, s8: 0x7a390a02f22472eb, x0: 0x2c1c58fcce609213, x2: 0x5f4, x3: 0x6f4, memory: {0x628: 4dbd32b1, 0x720: cff2a938, 0x824: 9b253c06, 0x834: 2b474a14, 0x868: 7bf7d5f1}}
    run: |
      hl.sw.pr s5, [x2, a3<<2], ->s0
      hl.sw.pr s6, [x3, a4.neg<<2], ->s1
      hl.sw.pr s7, [sp, a5.uw<<2], ->s2
      hl.sw.pr s8, [a0, a6.sw<<2], ->s3
      hl.sw.pr x0, [a1, a7<<2], ->s4
    expect: {s0: 0x628, s1: 0x720, s2: 0x834, s3: 0x824, s4: 0x868, memory: {0x628: d619f831, 0x720: e661fd8d, 0x824: eb7224f2, 0x834: 96ae78de, 0x868: 139260ce}}
  - name: turns 20 to 24
    given: {sp: 0x64f0e2e712cef5e0, a2: 0xa7c, a3: 0x83c, a4: 0x9bc, a5: 0x53c, ra: 9, s0: 1, s1: -11, s2: 13, x1: 0xb76135055816d1f2, x2: 0x30ea69349ced33a5, x3: 0xd80330e60d4a3a93, t: [0x179742ce9a07f12f], u: [28, 12, 0x5a4], memory: {0x570: 4fba6e1533a888b8, 0x840: 4f9ef7a5, 0x990: 3f149d9b, 0xa58: 3fa68e59}}
    run: |
      hl.sw.pr x1, [a2, ra.neg<<2], ->s5
      hl.sw.pr x2, [a3, s0.uw<<2], ->s6
      hl.sw.pr x3, [a4, s1.sw<<2], ->s7
      hl.sw.pr sp, [a5, s2<<2], ->s8
      hl.sw.pr t#1, [u#3, u#2.neg<<2], ->x0
    expect: {s5: 0xa58, s6: 0x840, s7: 0x990, s8: 0x570, x0: 0x574, memory: {0x570: e0f5ce122ff1079a, 0x840: a533ed9c, 0x990: 933a4a0d, 0xa58: f2d11658}}
  - name: turns 25
    given: {t: [24, 0x3e0a2f2b8e1220b9], u: [28, 29, 2, 0x7a8], memory: {0x7b0: 990bad8f}}
    run: hl.sw.pr t#2, [u#4, u#3.uw<<2], ->x1
    expect: {x1: 0x7b0, memory: {0x7b0: b920128e}}
  - name: turns 26
    given: {t: [0x720, 25, 0x10cd9e68a517664d], u: [28, 29, 30, -7], memory: {0x704: 7393e1ca}}
    run: hl.sw.pr t#3, [t#1, u#4.sw<<2], ->x2
    expect: {x2: 0x704, memory: {0x704: 4d6617a5}}
  - name: turns 27
    given: {t: [-7, 0x564, 26, 0x4f376035ee521451], memory: {0x548: 4da1583c}}
    run: hl.sw.pr t#4, [t#2, t#1<<2], ->x3
    expect: {x3: 0x548, memory: {0x548: 511452ee}}
  - name: turns 28
    given: {t: [24, -12, 0x704], u: [0xe16d1386e031adba], memory: {0x734: 25a9a1e8}}
    run: hl.sw.pr u#1, [t#3, t#2.neg<<2], ->sp
    expect: {sp: 0x734, memory: {0x734: baad31e0}}
  - name: turns 29
    given: {t: [24, 25, -2, 0xfffffffc000005d4], u: [28, 0x2561a2a2c8e8e5bb], memory: {0x5cc: 8d2f785d}}
    run: hl.sw.pr u#2, [t#4, t#3.uw<<2], ->a0
    expect: {a0: 0x5cc, memory: {0x5cc: bbe5e8c8}}
  - name: turns 30
    given: {t: [24, 25, 26, -13], u: [0x910, 29, 0x20c0774c5fa5f80a], memory: {0x8dc: b5a8bb2b}}
    run: hl.sw.pr u#3, [u#1, t#4.sw<<2], ->a1
    expect: {a1: 0x8dc, memory: {0x8dc: 0af8a55f}}
  - name: turns 31
    given: {u: [10, 0x50c, 30, 0x85889a68a9a9796], memory: {0x534: df1b30aa}}
    run: hl.sw.pr u#4, [u#2, u#1<<2], ->a2
    expect: {a2: 0x534, memory: {0x534: 96979a8a}}
