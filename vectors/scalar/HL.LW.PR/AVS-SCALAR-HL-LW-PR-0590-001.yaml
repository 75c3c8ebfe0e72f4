id: AVS-SCALAR-HL-LW-PR-0590-001
summary: HL.LW.PR in 0.59.0
instruction: HL.LW.PR
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x6da, a1: -6, a2: -91, a3: -91, memory: {0x6e0: dd4fb2a5}}
    run: 0x06312209282e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xfffffff80000054c, a0: 0xffffffffffffce84, a1: 0x1c0738, a2: 0xfffffffffa0005b0, a3: 0xfffffffb80000a98, a5: -8, a6: 14, a7: -14, ra: 6, s0: 9, memory: {0x50c: 2db44a78, 0x5b0: 4d7b6f59, 0x684: 1739b790, 0x738: cb8e2aee, 0xa98: 8dad0bb8}}
    run: |
      hl.lw.pr [sp, a5.uw<<3], ->s2, s8
      hl.lw.pr [a0, a6<<10], ->s3, x0
      hl.lw.pr [a1, a7<<17], ->s4, x1
      hl.lw.pr [a2, ra.sw<<24], ->s5, x2
      hl.lw.pr [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x784ab42d, s3: 0xffffffff90b73917, s4: 0xffffffffee2a8ecb, s5: 0x596f7b4d, s6: 0xffffffffb80bad8d, s8: 0x50c, x0: 0x684, x1: 0x738, x2: 0x5b0, x3: 0xa98}
  - name: turns 5 to 9
    given: {a4: 0x634, a5: 0x18a80, a6: 0xffffffffff600a24, a7: 0xfffffffff000097c, ra: 0x6a0, s1: 6, s2: -12, s3: 10, s4: 2, s5: -6, memory: {0x688: dbd00535, 0x7b4: 5fdf4bb3, 0x97c: 3d780523, 0xa24: 4f678477, 0xa80: 2f7576b3}}
    run: |
      hl.lw.pr [a4, s1<<6], ->s7, sp
      hl.lw.pr [a5, s2<<13], ->s8, a0
      hl.lw.pr [a6, s3.sw<<20], ->x0, a1
      hl.lw.pr [a7, s4.uw<<27], ->x1, a2
      hl.lw.pr [ra, s5<<2], ->x2, a3
    expect: {sp: 0x7b4, a0: 0xa80, a1: 0xa24, a2: 0x97c, a3: 0x688, s7: 0xffffffffb34bdf5f, s8: 0xffffffffb376752f, x0: 0x7784674f, x1: 0x2305783d, x2: 0x3505d0db}
  - name: turns 10 to 14
    given: {s0: 0x24ac, s1: 0xfffffffffffd07a8, s2: 0xff80000007000a44, s3: 0x400005c8, s4: 0x7cc, s6: -14, s7: 3, s8: -14, x0: -1, x1: 5, memory: {0x5c8: af07bcea, 0x7a8: 99ea68df, 0x86c: ef649917, 0x8ac: ff322f79, 0xa44: 47fbddde}}
    run: |
      hl.lw.pr [s0, s6<<9], ->x3, a4
      hl.lw.pr [s1, s7.sw<<16], ->sp, a5
      hl.lw.pr [s2, s8.uw<<23], ->a0, a6
      hl.lw.pr [s3, x0<<30], ->a1, a7
      hl.lw.pr [s4, x1<<5], ->a2, ra
    expect: {sp: 0xffffffffdf68ea99, a0: 0xffffffffdeddfb47, a1: 0xffffffffeabc07af, a2: 0x179964ef, a4: 0x8ac, a5: 0x7a8, a6: 0xa44, a7: 0x5c8, ra: 0x86c, x3: 0x792f32ff}
  - name: turns 15 to 19
    given: {sp: 12, a0: 10, a1: 6, s5: 0xffffffffffffe92c, s6: 0xfff80000006809d0, s7: 0xffffffffd0000730, s8: 0x9cc, x0: 0x1c8, x2: 2, x3: -13, memory: {0x730: 15d6f93c, 0x7c8: ffc84391, 0x92c: 17f77588, 0x9d0: 25f725e8, 0x9e0: b92900a0}}
    run: |
      hl.lw.pr [s5, x2.sw<<12], ->a3, s0
      hl.lw.pr [s6, x3.uw<<19], ->a4, s1
      hl.lw.pr [s7, sp<<26], ->a5, s2
      hl.lw.pr [s8, a0<<1], ->a6, s3
      hl.lw.pr [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xffffffff8875f717, a4: 0xffffffffe825f725, a5: 0x3cf9d615, a6: 0xffffffffa00029b9, a7: 0xffffffff9143c8ff, s0: 0x92c, s1: 0x9d0, s2: 0x730, s3: 0x9e0, s4: 0x7c8}
  - name: turns 20 to 24
    given: {sp: 0x45c, a2: 12, a3: 12, a4: -12, a5: 7, x1: 0xfffffffffffa07c8, x2: 0xfffffffffd000908, x3: 0x1800005cc, t: [0xfffffffffffffec4], u: [28, 29, 1], memory: {0x4cc: 63f7a2a7, 0x5cc: 51393974, 0x6c4: 9d772b28, 0x7c8: 6bd48a83, 0x908: 3d9b0d7a}}
    run: |
      hl.lw.pr [x1, a2.uw<<15], ->ra, s5
      hl.lw.pr [x2, a3<<22], ->s0, s6
      hl.lw.pr [x3, a4<<29], ->s1, s7
      hl.lw.pr [sp, a5.sw<<4], ->s2, s8
      hl.lw.pr [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xffffffff838ad46b, s0: 0x7a0d9b3d, s1: 0x74393951, s2: 0xffffffffa7a2f763, s3: 0x282b779d, s5: 0x7c8, s6: 0x908, s7: 0x5cc, s8: 0x4cc, x0: 0x6c4}
  - name: turns 25 to 26
    given: {t: [1, 0xffffffffffd40900, 0xfffffffffe000ad8], u: [28, 29, 30, 11], memory: {0x900: 936b008b, 0xad8: 1d3519ee}}
    run: hl.lw.pr [t#2, u#4<<18], ->s4, x1; hl.lw.pr [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0xffffffff8b006b93, s5: 0xffffffffee19351d, x1: 0x900, x2: 0xad8}
  - name: turns 27 to 28
    given: {t: [24, 9, -10, 0x8e3], u: [0xffffff8000000b18], memory: {0x618: b9d48b0a, 0x8ec: 130d3d09}}
    run: hl.lw.pr [t#4, t#2.sw], ->s6, x3; hl.lw.pr [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x618, s6: 0x93d0d13, s7: 0xa8bd4b9, x3: 0x8ec}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -7], u: [14, 0x1c784, 0xfffffffffe400944], memory: {0x784: 31b22063, 0x944: 4d709898}}
    run: hl.lw.pr [u#2, t#4<<14], ->s8, a0; hl.lw.pr [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x784, a1: 0x944, s8: 0x6320b231, x0: 0xffffffff9898704d}
  - name: turns 31
    given: {u: [28, -7, 30, 0x70000748], memory: {0x748: bf7af913}}
    run: hl.lw.pr [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x748, x1: 0x13f97abf}
