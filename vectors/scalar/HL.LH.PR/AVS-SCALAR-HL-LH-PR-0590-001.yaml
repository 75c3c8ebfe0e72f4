id: AVS-SCALAR-HL-LH-PR-0590-001
summary: HL.LH.PR in 0.59.0
instruction: HL.LH.PR
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x51a, a1: -4, a2: -91, a3: -91, memory: {0x51e: 4199}}
    run: 0x06311209282e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x750, a0: 0xda8, a1: 0x12052a, a2: 0x1000676, a3: 0x800000050000052e, a5: 7, a6: -1, a7: -9, ra: -1, s0: -10, memory: {0x52a: 3b0100008f83, 0x676: 970c, 0x788: ed4e, 0x9a8: ef3e}}
    run: |
      hl.lh.pr [sp, a5.uw<<3], ->s2, s8
      hl.lh.pr [a0, a6<<10], ->s3, x0
      hl.lh.pr [a1, a7<<17], ->s4, x1
      hl.lh.pr [a2, ra.sw<<24], ->s5, x2
      hl.lh.pr [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x4eed, s3: 0x3eef, s4: 0x13b, s5: 0xc97, s6: 0xffffffffffff838f, s8: 0x788, x0: 0x9a8, x1: 0x52a, x2: 0x676, x3: 0x52e}
  - name: turns 5 to 9
    given: {a4: 0xb54, a5: 0x145b6, a6: 0xffffffffffd00906, a7: 0xf800000018000462, ra: 0x972, s1: -7, s2: -10, s3: 3, s4: -3, s5: -8, memory: {0x462: 0dac, 0x5b6: 7127, 0x906: 4feb, 0x952: f9c6, 0x994: ffc2}}
    run: |
      hl.lh.pr [a4, s1<<6], ->s7, sp
      hl.lh.pr [a5, s2<<13], ->s8, a0
      hl.lh.pr [a6, s3.sw<<20], ->x0, a1
      hl.lh.pr [a7, s4.uw<<27], ->x1, a2
      hl.lh.pr [ra, s5<<2], ->x2, a3
    expect: {sp: 0x994, a0: 0x5b6, a1: 0x906, a2: 0x462, a3: 0x952, s7: 0xffffffffffffc2ff, s8: 0x2771, x0: 0xffffffffffffeb4f, x1: 0xffffffffffffac0d, x2: 0xffffffffffffc6f9}
  - name: turns 10 to 14
    given: {s0: 0xac8, s1: 0xfffffffffffd076c, s2: 0xff800000028008e8, s3: 0xffffffffc00006d0, s4: 0x586, s6: -2, s7: 3, s8: -5, x0: 1, x1: 3, memory: {0x5e6: ed5d, 0x6c8: b983000000000000 81cd, 0x76c: 193d, 0x8e8: 2b40}}
    run: |
      hl.lh.pr [s0, s6<<9], ->x3, a4
      hl.lh.pr [s1, s7.sw<<16], ->sp, a5
      hl.lh.pr [s2, s8.uw<<23], ->a0, a6
      hl.lh.pr [s3, x0<<30], ->a1, a7
      hl.lh.pr [s4, x1<<5], ->a2, ra
    expect: {sp: 0x3d19, a0: 0x402b, a1: 0xffffffffffffcd81, a2: 0x5ded, a4: 0x6c8, a5: 0x76c, a6: 0x8e8, a7: 0x6d0, ra: 0x5e6, x3: 0xffffffffffff83b9}
  - name: turns 15 to 19
    given: {sp: -2, a0: -13, a1: 2, s5: 0x28ac, s6: 0xfffffffffff80976, s7: 0x8000656, s8: 0xaee, x0: 0x7a2, x2: -2, x3: 1, memory: {0x656: fd0f, 0x8ac: 2786, 0x976: 11fe, 0x9a2: 5d38, 0xad4: 2d6b}}
    run: |
      hl.lh.pr [s5, x2.sw<<12], ->a3, s0
      hl.lh.pr [s6, x3.uw<<19], ->a4, s1
      hl.lh.pr [s7, sp<<26], ->a5, s2
      hl.lh.pr [s8, a0<<1], ->a6, s3
      hl.lh.pr [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xffffffffffff8627, a4: 0xfffffffffffffe11, a5: 0xffd, a6: 0x6b2d, a7: 0x385d, s0: 0x8ac, s1: 0x976, s2: 0x656, s3: 0xad4, s4: 0x9a2}
  - name: turns 20 to 24
    given: {sp: 0x3d2, a2: -10, a3: 6, a4: 6, a5: 7, x1: 0xffff80000005099a, x2: 0xfffffffffe8005b8, x3: 0xffffffff40000a14, t: [0xfffff80000002e4c], u: [28, 29, -5], memory: {0x442: bd8b, 0x5b8: 0556, 0x64c: 5f2b, 0x99a: 4156, 0xa14: 430f}}
    run: |
      hl.lh.pr [x1, a2.uw<<15], ->ra, s5
      hl.lh.pr [x2, a3<<22], ->s0, s6
      hl.lh.pr [x3, a4<<29], ->s1, s7
      hl.lh.pr [sp, a5.sw<<4], ->s2, s8
      hl.lh.pr [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0x5641, s0: 0x5605, s1: 0xf43, s2: 0xffffffffffff8bbd, s3: 0x2b5f, s5: 0x99a, s6: 0x5b8, s7: 0xa14, s8: 0x442, x0: 0x64c}
  - name: turns 25 to 26
    given: {t: [-7, 0x1408b2, 0xe00079e], u: [28, 29, 30, -5], memory: {0x79e: 11c5, 0x8b2: 1f76}}
    run: hl.lh.pr [t#2, u#4<<18], ->s4, x1; hl.lh.pr [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x761f, s5: 0xffffffffffffc511, x1: 0x8b2, x2: 0x79e}
  - name: turns 27 to 28
    given: {t: [24, -10, 4, 0x600], u: [0x702], memory: {0x5f6: 136c, 0x902: 7940}}
    run: hl.lh.pr [t#4, t#2.sw], ->s6, x3; hl.lh.pr [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x902, s6: 0x6c13, s7: 0x4079, x3: 0x5f6}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 14], u: [6, 0xfffffffffffc8950, 0xffffffffff4004d0], memory: {0x4d0: cf71, 0x950: 2fdc}}
    run: hl.lh.pr [u#2, t#4<<14], ->s8, a0; hl.lh.pr [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x950, a1: 0x4d0, s8: 0xffffffffffffdc2f, x0: 0x71cf}
  - name: turns 31
    given: {u: [28, -3, 30, 0x300009d0], memory: {0x9d0: 0342}}
    run: hl.lh.pr [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x9d0, x1: 0x4203}
