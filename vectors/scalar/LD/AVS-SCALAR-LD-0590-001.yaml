id: AVS-SCALAR-LD-0590-001
summary: LD in 0.59.0
instruction: LD
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x4f6, a1: 6, a2: -91, memory: {0x4f0: 1b087b067dbe9326}}
    run: 0x06313209
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x548, a0: 0x2898, a1: 0xfffffffffff207c0, a2: 0xfffffffff2000678, a3: 0xfffffffe00000968, a4: 0x5a8, a5: 0xfffffffffffee6b0, a7: 10, ra: -8, s0: 7, s1: 14, s2: 4, s3: -5, s4: 9, memory: {0x468: 2b21b7afc89ce1ea, 0x598: 83bb7961a65f46c4, 0x678: 9feb1c29def1fc94, 0x6b0: 17820e9f71a98d04, 0x7c0: 693739ecc7b1e27e, 0x898: 4bcae357a0bd72b5, 0x968: 875626f498643855}}
    run: |
      ld [sp, a7.uw<<3], ->s6
      ld [a0, ra<<10], ->s7
      ld [a1, s0<<17], ->s8
      ld [a2, s1.sw<<24], ->x0
      ld [a3, s2.uw<<31], ->x1
      ld [a4, s3<<6], ->x2
      ld [a5, s4<<13], ->x3
    expect: {s6: 0xc4465fa66179bb83, s7: 0xb572bda057e3ca4b, s8: 0x7ee2b1c7ec393769, x0: 0x94fcf1de291ceb9f, x1: 0x55386498f4265687, x2: 0xeae19cc8afb7212b, x3: 0x48da9719f0e8217}
  - name: turns 7 to 13
    given: {a6: 0xffffffffffb00498, a7: 0xf8000000300008a8, ra: 0x7c0, s0: 0x3d8, s1: 0xfffffffffffe0570, s2: 0xff800000038004d0, s3: 0x3c0000700, s5: 5, s6: -6, s7: 2, s8: 2, x0: 2, x1: -7, x2: -15, memory: {0x498: cfa62a63b81152bd, 0x4d0: 0db3522dcec7470d, 0x570: 71d169a21d4b81b5, 0x700: c36b7d270b5a1afc, 0x7c8: 87f65c7ff9812e51, 0x7d8: 4d10c8433407a142, 0x8a8: 55e304ec37302e30}}
    run: |
      ld [a6, s5.sw<<20], ->sp
      ld [a7, s6.uw<<27], ->a0
      ld [ra, s7<<2], ->a1
      ld [s0, s8<<9], ->a2
      ld [s1, x0.sw<<16], ->a3
      ld [s2, x1.uw<<23], ->a4
      ld [s3, x2<<30], ->a5
    expect: {sp: 0xbd5211b8632aa6cf, a0: 0x302e3037ec04e355, a1: 0x512e81f97f5cf687, a2: 0x42a1073443c8104d, a3: 0xb5814b1da269d171, a4: 0xd47c7ce2d52b30d, a5: 0xfc1a5a0b277d6bc3}
  - name: turns 14 to 20
    given: {sp: -9, a0: -5, a1: -13, a2: -1, a3: -2, a4: 6, s4: 0x568, s5: 0x98c0, s6: 0xfff8000000280938, s7: 0x34000588, s8: 0x44a, x0: 0xcd8, x1: 0xfffffffffffd0908, x3: 12, memory: {0x448: 15dfd383d026345e, 0x588: 675c5066a7a0ff52, 0x6e8: e3b9d067b2d236eb, 0x8c0: cb107858f1cc79ed, 0x908: ddf3c7bf69900c76, 0x938: f12c511049b00a2c, 0xad8: 1f04b220a4137dc3}}
    run: |
      ld [s4, x3<<5], ->a6
      ld [s5, sp.sw<<12], ->a7
      ld [s6, a0.uw<<19], ->ra
      ld [s7, a1<<26], ->s0
      ld [s8, a2<<1], ->s1
      ld [x0, a3.sw<<8], ->s2
      ld [x1, a4.uw<<15], ->s3
    expect: {a6: 0xeb36d2b267d0b9e3, a7: 0xed79ccf1587810cb, ra: 0x2c0ab04910512cf1, s0: 0x52ffa0a766505c67, s1: 0x5e3426d083d3df15, s2: 0xc37d13a420b2041f, s3: 0x760c9069bfc7f3dd}
  - name: turns 21 to 24
    given: {sp: 0x5c8, a5: -12, a6: -1, a7: 3, x2: 0x3000800, x3: 0x20000858, t: [0xfffff800000042f8, -7], memory: {0x5f8: 8bf4d894e959b2e0, 0x800: afce2a5a5534d590, 0x858: e3857d3329335629, 0xaf8: 7998ad7d6e016fe2}}
    run: ld [x2, a5<<22], ->s4; ld [x3, a6<<29], ->s5; ld [sp, a7.sw<<4], ->s6; ld [t#1, t#2.uw<<11], ->s7
    expect: {s4: 0x90d534555a2aceaf, s5: 0x29563329337d85e3, s6: 0xe0b259e994d8f48b, s7: 0xe26f016e7dad9879}
  - name: turns 25
    given: {t: [24, 0xfffffffffff808c8, 2], memory: {0x8c8: 07d3f899f766ed40}}
    run: ld [t#2, t#3<<18], ->s8
    expect: {s8: 0x40ed66f799f8d307}
  - name: turns 26
    given: {t: [24, 25, 0xffffffffe6000898, 13], memory: {0x898: 41371a49a74b593d}}
    run: ld [t#3, t#4<<25], ->x0
    expect: {x0: 0x3d594ba7491a3741}
  - name: turns 27
    given: {t: [24, 25, 26, 0x71d], u: [11], memory: {0x728: 291fdff6275dc7a1}}
    run: ld [t#4, u#1.sw], ->x1
    expect: {x1: 0xa1c75d27f6df1f29}
  - name: turns 28
    given: {u: [0x558, 5], memory: {0x7d8: 7708af8a4fc60862}}
    run: ld [u#1, u#2.uw<<7], ->x2
    expect: {x2: 0x6208c64f8aaf0877}
  - name: turns 29
    given: {u: [28, 0x85f8, -2], memory: {0x5f8: fb33bc50313ec077}}
    run: ld [u#2, u#3<<14], ->x3
    expect: {x3: 0x77c03e3150bc33fb}
  - name: turns 30
    given: {u: [28, 29, 0xfffffffffec00a68, 10], memory: {0xa68: 05dfbfc74c950d3f}}
    run: ld [u#3, u#4<<21], ->sp
    expect: {sp: 0x3f0d954cc7bfdf05}
  - name: turns 31
    given: {t: [-3], u: [28, 29, 30, 0x300005b0], memory: {0x5b0: 4d00b466ba295d58}}
    run: ld [u#4, t#1.sw<<28], ->a0
    expect: {a0: 0x585d29ba66b4004d}
