id: AVS-SCALAR-HL-LBU-PR-0590-001
summary: HL.LBU.PR in 0.59.0
instruction: HL.LBU.PR
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x66a, a1: 6, a2: -91, a3: -91, memory: {0x664: d9}}
    run: 0x06314209282e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x93f, a0: 0xfffffffffffffed9, a1: 0x1e083c, a2: 0x70004de, a3: 0xfffffffb8000068e, a5: 4, a6: 2, a7: -15, ra: -7, s0: 9, memory: {0x4de: f7, 0x68e: 9d, 0x6d9: 4f, 0x83c: 51, 0x95f: 3b}}
    run: |
      hl.lbu.pr [sp, a5.uw<<3], ->s2, s8
      hl.lbu.pr [a0, a6<<10], ->s3, x0
      hl.lbu.pr [a1, a7<<17], ->s4, x1
      hl.lbu.pr [a2, ra.sw<<24], ->s5, x2
      hl.lbu.pr [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 59, s3: 79, s4: 81, s5: 0xf7, s6: 0x9d, s8: 0x95f, x0: 0x6d9, x1: 0x83c, x2: 0x4de, x3: 0x68e}
  - name: turns 5 to 9
    given: {a4: 0x7ed, a5: 0x25bf, a6: 0xf00a46, a7: 0xffffffffd0000781, ra: 0x865, s1: -13, s2: -1, s3: -15, s4: 6, s5: 3, memory: {0x4ad: d7, 0x5bf: 23, 0x781: f5, 0x871: f3, 0xa46: af}}
    run: |
      hl.lbu.pr [a4, s1<<6], ->s7, sp
      hl.lbu.pr [a5, s2<<13], ->s8, a0
      hl.lbu.pr [a6, s3.sw<<20], ->x0, a1
      hl.lbu.pr [a7, s4.uw<<27], ->x1, a2
      hl.lbu.pr [ra, s5<<2], ->x2, a3
    expect: {sp: 0x4ad, a0: 0x5bf, a1: 0xa46, a2: 0x781, a3: 0x871, s7: 0xd7, s8: 35, x0: 0xaf, x1: 0xf5, x2: 0xf3}
  - name: turns 10 to 14
    given: {s0: 0xffffffffffffea99, s1: 0x30ac1, s2: 0xff80000007800470, s3: 0xffffffff800005f1, s4: 0x828, s6: 13, s7: -3, s8: -15, x0: 2, x1: 11, memory: {0x470: 3f, 0x499: d7, 0x5f1: 3b, 0x988: e7, 0xac1: 6d}}
    run: |
      hl.lbu.pr [s0, s6<<9], ->x3, a4
      hl.lbu.pr [s1, s7.sw<<16], ->sp, a5
      hl.lbu.pr [s2, s8.uw<<23], ->a0, a6
      hl.lbu.pr [s3, x0<<30], ->a1, a7
      hl.lbu.pr [s4, x1<<5], ->a2, ra
    expect: {sp: 109, a0: 63, a1: 59, a2: 0xe7, a4: 0x499, a5: 0xac1, a6: 0x470, a7: 0x5f1, ra: 0x988, x3: 0xd7}
  - name: turns 15 to 19
    given: {sp: -14, a0: 1, a1: 4, s5: 0xa785, s6: 0xffffffffffc805e9, s7: 0x38000a43, s8: 0xa9d, x0: 0x676, x2: -10, x3: 7, memory: {0x5e9: 15, 0x785: 1d, 0xa43: b7, 0xa76: 05, 0xa9f: 03}}
    run: |
      hl.lbu.pr [s5, x2.sw<<12], ->a3, s0
      hl.lbu.pr [s6, x3.uw<<19], ->a4, s1
      hl.lbu.pr [s7, sp<<26], ->a5, s2
      hl.lbu.pr [s8, a0<<1], ->a6, s3
      hl.lbu.pr [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 29, a4: 21, a5: 0xb7, a6: 3, a7: 5, s0: 0x785, s1: 0x5e9, s2: 0xa43, s3: 0xa9f, s4: 0xa76}
  - name: turns 20 to 24
    given: {sp: 0xa5c, a2: -15, a3: 6, a4: -14, a5: 8, x1: 0xffff8000000787dd, x2: 0xfffffffffe8004fb, x3: 0x1c00004c0, t: [0xffffffffffffae22], u: [28, 29, 11], memory: {0x4c0: 77, 0x4fb: 63, 0x622: 15, 0x7dd: d5, 0xadc: e3}}
    run: |
      hl.lbu.pr [x1, a2.uw<<15], ->ra, s5
      hl.lbu.pr [x2, a3<<22], ->s0, s6
      hl.lbu.pr [x3, a4<<29], ->s1, s7
      hl.lbu.pr [sp, a5.sw<<4], ->s2, s8
      hl.lbu.pr [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xd5, s0: 99, s1: 119, s2: 0xe3, s3: 21, s5: 0x7dd, s6: 0x4fb, s7: 0x4c0, s8: 0xadc, x0: 0x622}
  - name: turns 25 to 26
    given: {t: [-4, 0xffffffffffec0913, 0x80009e8], u: [28, 29, 30, 5], memory: {0x913: 81, 0x9e8: e7}}
    run: hl.lbu.pr [t#2, u#4<<18], ->s4, x1; hl.lbu.pr [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x81, s5: 0xe7, x1: 0x913, x2: 0x9e8}
  - name: turns 27 to 28
    given: {t: [24, 14, -13, 0x93c], u: [0xffffff8000000eae], memory: {0x82e: 4f, 0x94a: 37}}
    run: hl.lbu.pr [t#4, t#2.sw], ->s6, x3; hl.lbu.pr [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x82e, s6: 55, s7: 79, x3: 0x94a}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -3], u: [-13, 0xca98, 0x1a006a9], memory: {0x6a9: 09, 0xa98: 35}}
    run: hl.lbu.pr [u#2, t#4<<14], ->s8, a0; hl.lbu.pr [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0xa98, a1: 0x6a9, s8: 53, x0: 9}
  - name: turns 31
    given: {u: [28, 3, 30, 0xffffffffd00007e0], memory: {0x7e0: a3}}
    run: hl.lbu.pr [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x7e0, x1: 0xa3}
