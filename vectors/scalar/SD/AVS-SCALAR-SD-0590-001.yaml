id: AVS-SCALAR-SD-0590-001
summary: SD in 0.59.0
instruction: SD
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x51e2266075f260ce, a1: 0x490, a2: 3, memory: {0x478: 57b971276ed5c2a5}}
    run: 0x1641b049
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xf80cf86e1602f803, a0: 0x9dcdb2de36d45d75, a1: 0xf89d8c9b564d8282, a2: 0x6b43509764dd601d, a3: 0x23c6de2cfafd579f, a4: 0x8601c9b231beadfa, a5: 0xe04b231492c1f71b, a7: 0x7b8, ra: 0x700, s0: 0xa78, s1: 0x938, s2: 0x670, s3: 0x780, s4: 0xb68, s6: -11, s7: 4, s8: 15, x0: 15, x1: -11, x2: 8, x3: -14, memory: {0x618: 27d4e2c4dceea1ae, 0x720: 65b77f1c50981c78, 0x760: ef370261ea8ab4c5, 0x7c0: 8ddd93d8b7c5d565, 0x9b0: b1e0cff59174fa98, 0xaf0: 11dde653afdec554 efc203753a4c2a2b}}
    run: sd sp, [a7, s6<<3]; sd a0, [ra, s7.uw<<3]; sd a1, [s0, s8.sw<<3]; sd a2, [s1, x0<<3]; sd a3, [s2, x1<<3]; sd a4, [s3, x2.uw<<3]; sd a5, [s4, x3.sw<<3]
    expect: {memory: {0x618: 9f57fdfa2cdec623, 0x720: 755dd436deb2cd9d, 0x760: 03f802166ef80cf8, 0x7c0: faadbe31b2c90186, 0x9b0: 1d60dd649750436b, 0xaf0: 82824d569b8c9df8 1bf7c19214234be0}}
  - name: turns 7 to 13
    given: {sp: -1, a0: 4, a1: 9, a2: -6, a3: 14, a4: -5, a5: 5, a6: 0xc92b700b8473203b, a7: 0x285d927fdda96b8a, ra: 0x319b05df3d3d5b36, s0: 0x657a1d413dfe594f, s1: 0x1e0e7a744958868e, s2: 0xc35a409e02d00feb, s3: 0xcfc3876e1f12d794, s5: 0x8d8, s6: 0x4e0, s7: 0x880, s8: 0xa98, x0: 0x7e0, x1: 0x718, x2: 0x608, memory: {0x500: 853bd967253afada, 0x630: 8da4b94938148310, 0x6f0: 0301a303ab26b1f6, 0x850: c536103bbfd8bcb8, 0x8c8: 2d7a3af23add0078 659f302ac44303bf, 0xa68: 6b3035a577854507}}
    run: sd a6, [s5, sp<<3]; sd a7, [s6, a0<<3]; sd ra, [s7, a1.uw<<3]; sd s0, [s8, a2.sw<<3]; sd s1, [x0, a3<<3]; sd s2, [x1, a4<<3]; sd s3, [x2, a5.uw<<3]
    expect: {memory: {0x500: 8a6ba9dd7f925d28, 0x630: 94d7121f6e87c3cf, 0x6f0: eb0fd0029e405ac3, 0x850: 8e865849747a0e1e, 0x8c8: 365b3d3ddf059b31 3b2073840b702bc9, 0xa68: 4f59fe3d411d7a65}}
  - name: turns 14 to 20
    given: {sp: 0x9b0, a0: 0x800, a1: 0xfffffff800000a90, a2: 0xa18, a3: 0x448, a4: 0x940, a6: -2, a7: 6, ra: -1, s0: -13, s1: -5, s2: 7, s3: -5, s4: 0x9cab34398d882739, s5: 0xdb2ab5afec396fa0, s6: 0x2699cbd56e6debc, s7: 0x8dc5840b02b8714e, s8: 0x72afa038911f57a6, x0: 0xd2d986dd7edddf02, x1: 0x725c06a407921021, x3: 0x608, memory: {0x480: 67514ba31123ed6d, 0x5f8: 2b2056082aa8425b, 0x7f8: 5b64e38bda0b5a90, 0x918: c5eee7c622aa4be7, 0x9e0: 8556816af47fa9e8, 0x9f0: 67b40d0b59a1bb20, 0xa28: 7d1e6aca98f2e534}}
    run: sd s4, [x3, a6.sw<<3]; sd s5, [sp, a7<<3]; sd s6, [a0, ra<<3]; sd s7, [a1, s0.uw<<3]; sd s8, [a2, s1.sw<<3]; sd x0, [a3, s2<<3]; sd x1, [a4, s3<<3]
    expect: {memory: {0x480: 02dfdd7edd86d9d2, 0x5f8: 3927888d3934ab9c, 0x7f8: bcdee656bd9c6902, 0x918: 21109207a4065c72, 0x9e0: a06f39ecafb52adb, 0x9f0: a6571f9138a0af72, 0xa28: 4e71b8020b84c58d}}
  - name: turns 21 to 24
    given: {sp: 0x18d3568526a9daa9, a5: 0xfffffff8000008d8, a6: 0x518, a7: 0x7b8, s4: -11, s5: 3, s6: -13, x2: 0x34c0ed3616b67c58, x3: 0x5b5a663512e9cab4, t: [0xe0cf9ae9df4b48c, 0x930, -15], memory: {0x530: 37ec839210f9d4f7, 0x750: bfeb0c3248ad7ac3, 0x880: 39817ba7f919d1bc, 0x8b8: dff94f39446a473e}}
    run: sd x2, [a5, s4.uw<<3]; sd x3, [a6, s5.sw<<3]; sd sp, [a7, s6<<3]; sd t#1, [t#2, t#3<<3]
    expect: {memory: {0x530: b4cae91235665a5b, 0x750: a9daa9268556d318, 0x880: 587cb61636edc034, 0x8b8: 8cb4f49daef90c0e}}
  - name: turns 25
    given: {t: [24, 0xa660032712f1441a, 0x7c8, 11], memory: {0x820: 5911d468eae350ae}}
    run: sd t#2, [t#3, t#4.uw<<3]
    expect: {memory: {0x820: 1a44f112270360a6}}
  - name: turns 26
    given: {t: [24, 25, 0xa1c1f6b21502742c, 0x838], u: [-15], memory: {0x7c0: 0bf5a5a31f4a82b4}}
    run: sd t#3, [t#4, u#1.sw<<3]
    expect: {memory: {0x7c0: 2c740215b2f6c1a1}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x818a99afe113283b], u: [0x908, 5], memory: {0x930: 6dd7f5252719749a}}
    run: sd t#4, [u#1, u#2<<3]
    expect: {memory: {0x930: 3b2813e1af998a81}}
  - name: turns 28
    given: {u: [0x3948739539682ed9, 0x718, 12], memory: {0x778: 8b9ce03412c82a11}}
    run: sd u#1, [u#2, u#3<<3]
    expect: {memory: {0x778: d92e683995734839}}
  - name: turns 29
    given: {u: [28, 0xa26d12ed2c6c0160, 0x560, 3], memory: {0x578: b18ac2b0c25b1174}}
    run: sd u#2, [u#3, u#4.uw<<3]
    expect: {memory: {0x578: 60016c2ced126da2}}
  - name: turns 30
    given: {t: [-12], u: [28, 29, 0x2009cb5e575815d6, 0x4c8], memory: {0x468: c36166e72e866c4b}}
    run: sd u#3, [u#4, t#1.sw<<3]
    expect: {memory: {0x468: d61558575ecb0920}}
  - name: turns 31
    given: {t: [0xac0, -13], u: [28, 29, 30, 0x8315d9006b771de9], memory: {0xa58: 35d9783ceb08071c}}
    run: sd u#4, [t#1, t#2<<3]
    expect: {memory: {0xa58: e91d776b00d91583}}
