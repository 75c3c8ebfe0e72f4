id: AVS-SCALAR-LH-0590-001
summary: LH in 0.59.0
instruction: LH
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x629, a1: 7, a2: -91, memory: {0x622: 539d}}
    run: 0x06311209
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x714, a0: 0xfffffffffffff01c, a1: 0x1009d8, a2: 0x500072a, a3: 0xfffffffa0000061c, a4: 0xbba, a5: 0xffffffffffffe51e, a7: 5, ra: 6, s0: -8, s1: -5, s2: 12, s3: -4, s4: 1, memory: {0x51e: 1727, 0x61c: 95cc, 0x72a: a1aa, 0x73c: 1922, 0x81c: 4753, 0x9d8: e348, 0xaba: abd7}}
    run: |
      lh [sp, a7.uw<<3], ->s6
      lh [a0, ra<<10], ->s7
      lh [a1, s0<<17], ->s8
      lh [a2, s1.sw<<24], ->x0
      lh [a3, s2.uw<<31], ->x1
      lh [a4, s3<<6], ->x2
      lh [a5, s4<<13], ->x3
    expect: {s6: 0x2219, s7: 0x5347, s8: 0x48e3, x0: 0xffffffffffffaaa1, x1: 0xffffffffffffcc95, x2: 0xffffffffffffd7ab, x3: 0x2717}
  - name: turns 7 to 13
    given: {a6: 0xffffffffffd00764, a7: 0xf80000002000098a, ra: 0x918, s0: 0xc64, s1: 0xfffffffffffb0aa8, s2: 0xff8000000480051e, s3: 0x3800009be, s5: 3, s6: -4, s7: -13, s8: -2, x0: 5, x1: -9, x2: -14, memory: {0x51e: 89cb, 0x764: 93ed, 0x864: 617d, 0x8e4: 3f52, 0x98a: 2958, 0x9be: 5db4, 0xaa8: 1dc9}}
    run: |
      lh [a6, s5.sw<<20], ->sp
      lh [a7, s6.uw<<27], ->a0
      lh [ra, s7<<2], ->a1
      lh [s0, s8<<9], ->a2
      lh [s1, x0.sw<<16], ->a3
      lh [s2, x1.uw<<23], ->a4
      lh [s3, x2<<30], ->a5
    expect: {sp: 0xffffffffffffed93, a0: 0x5829, a1: 0x523f, a2: 0x7d61, a3: 0xffffffffffffc91d, a4: 0xffffffffffffcb89, a5: 0xffffffffffffb45d}
  - name: turns 14 to 20
    given: {sp: -3, a0: -8, a1: -9, a2: 6, a3: -6, a4: -14, s4: 0xa4a, s5: 0x3a3c, s6: 0xfff8000000400810, s7: 0x240007d0, s8: 0x88c, x0: 0x1038, x1: 0xffff8000000705d8, x3: -3, memory: {0x5d8: 3d5c, 0x7d0: cb3c, 0x810: f9cf, 0x898: db0d, 0x9ea: ddab, 0xa38: 413100001506}}
    run: |
      lh [s4, x3<<5], ->a6
      lh [s5, sp.sw<<12], ->a7
      lh [s6, a0.uw<<19], ->ra
      lh [s7, a1<<26], ->s0
      lh [s8, a2<<1], ->s1
      lh [x0, a3.sw<<8], ->s2
      lh [x1, a4.uw<<15], ->s3
    expect: {a6: 0xffffffffffffabdd, a7: 0x615, ra: 0xffffffffffffcff9, s0: 0x3ccb, s1: 0xddb, s2: 0x3141, s3: 0x5c3d}
  - name: turns 21 to 24
    given: {sp: 0xa56, a5: 8, a6: -8, a7: 4, x2: 0xfffffffffe000958, x3: 0x100000510, t: [0xfffff80000000f74, -1], memory: {0x510: 8191, 0x774: 8ba3, 0x958: b520, 0xa96: d36e}}
    run: lh [x2, a5<<22], ->s4; lh [x3, a6<<29], ->s5; lh [sp, a7.sw<<4], ->s6; lh [t#1, t#2.uw<<11], ->s7
    expect: {s4: 0x20b5, s5: 0xffffffffffff9181, s6: 0x6ed3, s7: 0xffffffffffffa38b}
  - name: turns 25
    given: {t: [24, 0x1409ce, -5], memory: {0x9ce: 6591}}
    run: lh [t#2, t#3<<18], ->s8
    expect: {s8: 0xffffffffffff9165}
  - name: turns 26
    given: {t: [24, 25, 0x140004f0, -10], memory: {0x4f0: 6b49}}
    run: lh [t#3, t#4<<25], ->x0
    expect: {x0: 0x496b}
  - name: turns 27
    given: {t: [24, 25, 26, 0x6e4], u: [-12], memory: {0x6d8: 4757}}
    run: lh [t#4, u#1.sw], ->x1
    expect: {x1: 0x5747}
  - name: turns 28
    given: {u: [122, 9], memory: {0x4fa: 8545}}
    run: lh [u#1, u#2.uw<<7], ->x2
    expect: {x2: 0x4585}
  - name: turns 29
    given: {u: [28, 0xfffffffffffd0a0a, 12], memory: {0xa0a: 677b}}
    run: lh [u#2, u#3<<14], ->x3
    expect: {x3: 0x7b67}
  - name: turns 30
    given: {u: [28, 29, 0xe00660, -7], memory: {0x660: af26}}
    run: lh [u#3, u#4<<21], ->sp
    expect: {sp: 0x26af}
  - name: turns 31
    given: {t: [15], u: [28, 29, 30, 0xffffffff10000678], memory: {0x678: 17b0}}
    run: lh [u#4, t#1.sw<<28], ->a0
    expect: {a0: 0xffffffffffffb017}
