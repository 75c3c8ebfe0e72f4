id: AVS-SCALAR-LWU-0590-001
summary: LWU in 0.59.0
instruction: LWU
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x5b5, a1: 5, a2: -91, memory: {0x5b0: 1148f58a}}
    run: 0x06316209
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xfffffff8000004a8, a0: 0xffffffffffffe7f4, a1: 0x1e06a4, a2: 0xfffffffff60007fc, a3: 0x800000050000066c, a4: 0x288, a5: 0x148f0, a7: -2, ra: 8, s0: -15, s1: 10, s2: -10, s3: 10, s4: -10, memory: {0x498: e5ca3fc4, 0x508: e378198a, 0x66c: 57a0af27, 0x6a4: 37fc7710, 0x7f4: d7cb6b8200000000 ef32b006, 0x8f0: 6be082c8}}
    run: |
      lwu [sp, a7.uw<<3], ->s6
      lwu [a0, ra<<10], ->s7
      lwu [a1, s0<<17], ->s8
      lwu [a2, s1.sw<<24], ->x0
      lwu [a3, s2.uw<<31], ->x1
      lwu [a4, s3<<6], ->x2
      lwu [a5, s4<<13], ->x3
    expect: {s6: 0xc43fcae5, s7: 0x826bcbd7, s8: 0x1077fc37, x0: 0x6b032ef, x1: 0x27afa057, x2: 0x8a1978e3, x3: 0xc882e06b}
  - name: turns 7 to 13
    given: {a6: 0xffffffffff7004e0, a7: 0xf8000000400009b0, ra: 0x684, s0: 0xfffffffffffffe78, s1: 0xfffffffffffa0654, s2: 0xff800000008009c4, s3: 0xfffffffe00000690, s5: 9, s6: -8, s7: -1, s8: 4, x0: 6, x1: -1, x2: 8, memory: {0x4e0: cb614de6, 0x654: 47d3f187, 0x678: b331bf0f00000000 f50701eb, 0x690: 9f8f43df, 0x9b0: 69caabe2, 0x9c4: 936213dc}}
    run: |
      lwu [a6, s5.sw<<20], ->sp
      lwu [a7, s6.uw<<27], ->a0
      lwu [ra, s7<<2], ->a1
      lwu [s0, s8<<9], ->a2
      lwu [s1, x0.sw<<16], ->a3
      lwu [s2, x1.uw<<23], ->a4
      lwu [s3, x2<<30], ->a5
    expect: {sp: 0xe64d61cb, a0: 0xe2abca69, a1: 0xeb0107f5, a2: 0xfbf31b3, a3: 0x87f1d347, a4: 0xdc136293, a5: 0xdf438f9f}
  - name: turns 14 to 20
    given: {sp: -3, a0: 2, a1: -7, a2: -12, a3: -14, a4: 4, s4: 0xbb8, s5: 0x35a4, s6: 0xfffffffffff009a8, s7: 0x1c000708, s8: 0x6f4, x0: 0x1758, x1: 0xfffffffffffe058c, x3: -9, memory: {0x58c: a32e102a, 0x5a4: 03f6af7b, 0x6dc: 9d6b8624, 0x708: ed37983b, 0x958: 1b5ed709, 0x9a8: 374619e7, 0xa98: c30d3ca4}}
    run: |
      lwu [s4, x3<<5], ->a6
      lwu [s5, sp.sw<<12], ->a7
      lwu [s6, a0.uw<<19], ->ra
      lwu [s7, a1<<26], ->s0
      lwu [s8, a2<<1], ->s1
      lwu [x0, a3.sw<<8], ->s2
      lwu [x1, a4.uw<<15], ->s3
    expect: {a6: 0xa43c0dc3, a7: 0x7baff603, ra: 0xe7194637, s0: 0x3b9837ed, s1: 0x24866b9d, s2: 0x9d75e1b, s3: 0x2a102ea3}
  - name: turns 21 to 24
    given: {sp: 0x538, a5: 8, a6: 6, a7: 5, x2: 0xfffffffffe0009f4, x3: 0xffffffff400008dc, t: [0xfffff80000006530, -12], memory: {0x530: 437df81b, 0x588: 3f5a202e, 0x8dc: 9737ddaa, 0x9f4: bbdd0a46}}
    run: lwu [x2, a5<<22], ->s4; lwu [x3, a6<<29], ->s5; lwu [sp, a7.sw<<4], ->s6; lwu [t#1, t#2.uw<<11], ->s7
    expect: {s4: 0x460addbb, s5: 0xaadd3797, s6: 0x2e205a3f, s7: 0x1bf87d43}
  - name: turns 25
    given: {t: [24, 0x1c04bc, -7], memory: {0x4bc: 63aa858a}}
    run: lwu [t#2, t#3<<18], ->s8
    expect: {s8: 0x8a85aa63}
  - name: turns 26
    given: {t: [24, 25, 0xfffffffffe000a98, 1], memory: {0xa98: 8fc7982b}}
    run: lwu [t#3, t#4<<25], ->x0
    expect: {x0: 0x2b98c78f}
  - name: turns 27
    given: {t: [24, 25, 26, 0x970], u: [4], memory: {0x974: 73e5b8ff}}
    run: lwu [t#4, u#1.sw], ->x1
    expect: {x1: 0xffb8e573}
  - name: turns 28
    given: {u: [0xffffff8000000f88, -13], memory: {0x908: 4b540a04}}
    run: lwu [u#1, u#2.uw<<7], ->x2
    expect: {x2: 0x40a544b}
  - name: turns 29
    given: {u: [28, 0xfffffffffffcc4f4, 13], memory: {0x4f4: 939b396a}}
    run: lwu [u#2, u#3<<14], ->x3
    expect: {x3: 0x6a399b93}
  - name: turns 30
    given: {u: [28, 29, 0xffffffffffe00444, 1], memory: {0x444: 7d620bc8}}
    run: lwu [u#3, u#4<<21], ->sp
    expect: {sp: 0xc80b627d}
  - name: turns 31
    given: {t: [15], u: [28, 29, 30, 0xffffffff100007c0], memory: {0x7c0: 11491e40}}
    run: lwu [u#4, t#1.sw<<28], ->a0
    expect: {a0: 0x401e4911}
