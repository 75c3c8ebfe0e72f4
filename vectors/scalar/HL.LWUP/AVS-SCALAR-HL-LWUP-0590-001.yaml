id: AVS-SCALAR-HL-LWUP-0590-001
summary: HL.LWUP in 0.59.0
instruction: HL.LWUP
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x55e, a1: -14, a2: -91, a3: -91, memory: {0x56c: 7728178bcd7b0892}}
    run: 0x06316209281e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xfffffff800000714, a0: 0x2654, a1: 0xfffffffffff00a8c, a2: 0xfffffffffb000484, a3: 0xffffffff00000618, a5: -3, a6: -7, a7: 8, ra: 5, s0: 2, memory: {0x484: 239c562a5fe276d7, 0x618: 073334e3dd634c5b, 0x6fc: c7fb52f0798a8919, 0xa54: bbaea82caf33c16e, 0xa8c: 4fc3818769aba78f}}
    run: |
      hl.lwup [sp, a5.uw<<3], ->s2, s8
      hl.lwup [a0, a6<<10], ->s3, x0
      hl.lwup [a1, a7<<17], ->s4, x1
      hl.lwup [a2, ra.sw<<24], ->s5, x2
      hl.lwup [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0xf052fbc7, s3: 0x2ca8aebb, s4: 0x8781c34f, s5: 0x2a569c23, s6: 0xe3343307, s8: 0x19898a79, x0: 0x6ec133af, x1: 0x8fa7ab69, x2: 0xd776e25f, x3: 0x5b4c63dd}
  - name: turns 5 to 9
    given: {a4: 0x6dc, a5: 0x10a64, a6: 0x600790, a7: 0xf800000028000674, ra: 0xa70, s1: -1, s2: -8, s3: -6, s4: -5, s5: -12, memory: {0x674: c504111a73cec717, 0x69c: 750313e10b0d1eed, 0x790: 6f51bb990fe3319d, 0xa40: 79e9f4c0cdb45da8, 0xa64: 1bdfa8e705a69ba7}}
    run: |
      hl.lwup [a4, s1<<6], ->s7, sp
      hl.lwup [a5, s2<<13], ->s8, a0
      hl.lwup [a6, s3.sw<<20], ->x0, a1
      hl.lwup [a7, s4.uw<<27], ->x1, a2
      hl.lwup [ra, s5<<2], ->x2, a3
    expect: {sp: 0xed1e0d0b, a0: 0xa79ba605, a1: 0x9d31e30f, a2: 0x17c7ce73, a3: 0xa85db4cd, s7: 0xe1130375, s8: 0xe7a8df1b, x0: 0x99bb516f, x1: 0x1a1104c5, x2: 0xc0f4e979}
  - name: turns 10 to 14
    given: {s0: 0xffffffffffffee60, s1: 0x504c0, s2: 0xff80000001800af8, s3: 0xfffffffe4000075c, s4: 0x720, s6: 13, s7: -5, s8: -3, x0: 7, x1: -15, memory: {0x4c0: 33be0c01c32ffd54, 0x540: 5566c41c97a63f14, 0x75c: 3b91a95fd3b6aa7d, 0x860: 3b1e5cf5b1dd6980, 0xaf8: e325ad4d2787d069}}
    run: |
      hl.lwup [s0, s6<<9], ->x3, a4
      hl.lwup [s1, s7.sw<<16], ->sp, a5
      hl.lwup [s2, s8.uw<<23], ->a0, a6
      hl.lwup [s3, x0<<30], ->a1, a7
      hl.lwup [s4, x1<<5], ->a2, ra
    expect: {sp: 0x10cbe33, a0: 0x4dad25e3, a1: 0x5fa9913b, a2: 0x1cc46655, a4: 0x8069ddb1, a5: 0x54fd2fc3, a6: 0x69d08727, a7: 0x7daab6d3, ra: 0x143fa697, x3: 0xf55c1e3b}
  - name: turns 15 to 19
    given: {sp: 12, a0: 13, a1: 13, s5: 0xf4a8, s6: 0xfff80000001806e0, s7: 0xffffffffd0000504, s8: 0x79a, x0: 0xfffffffffffffbf8, x2: -15, x3: -3, memory: {0x4a8: 7dcdf40b2d9c49dc, 0x504: 6598d79e0565952b, 0x6e0: d9594cda250419b4, 0x7b4: 53afd322cd17f648, 0x8f8: abbcdce447c86cc9}}
    run: |
      hl.lwup [s5, x2.sw<<12], ->a3, s0
      hl.lwup [s6, x3.uw<<19], ->a4, s1
      hl.lwup [s7, sp<<26], ->a5, s2
      hl.lwup [s8, a0<<1], ->a6, s3
      hl.lwup [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xbf4cd7d, a4: 0xda4c59d9, a5: 0x9ed79865, a6: 0x22d3af53, a7: 0xe4dcbcab, s0: 0xdc499c2d, s1: 0xb4190425, s2: 0x2b956505, s3: 0x48f617cd, s4: 0xc96cc847}
  - name: turns 20 to 24
    given: {sp: 0x62c, a2: 9, a3: 14, a4: -4, a5: -7, x1: 0xfffffffffffb85ec, x2: 0xfffffffffc800988, x3: 0x80000520, t: [0xffffffffffffc458], u: [28, 29, 8], memory: {0x458: c522149603bb6cd4, 0x520: b92de64d29b59a07, 0x5bc: 2f4b248ec99dabe0, 0x5ec: ad03c70749e7f6be, 0x988: 397d91fe658293f9}}
    run: |
      hl.lwup [x1, a2.uw<<15], ->ra, s5
      hl.lwup [x2, a3<<22], ->s0, s6
      hl.lwup [x3, a4<<29], ->s1, s7
      hl.lwup [sp, a5.sw<<4], ->s2, s8
      hl.lwup [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0x7c703ad, s0: 0xfe917d39, s1: 0x4de62db9, s2: 0x8e244b2f, s3: 0x961422c5, s5: 0xbef6e749, s6: 0xf9938265, s7: 0x79ab529, s8: 0xe0ab9dc9, x0: 0xd46cbb03}
  - name: turns 25 to 26
    given: {t: [3, 0x1c08e0, 0xfffffffffa0004d0], u: [28, 29, 30, -7], memory: {0x4d0: 7b0c3f6e1d7d8030, 0x8e0: 6d3ef94f1528e747}}
    run: hl.lwup [t#2, u#4<<18], ->s4, x1; hl.lwup [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x4ff93e6d, s5: 0x6e3f0c7b, x1: 0x47e72815, x2: 0x30807d1d}
  - name: turns 27 to 28
    given: {t: [24, -6, 8, 0x73a], u: [0x218], memory: {0x618: e3d478ad635ed7c2, 0x734: 11327f77a33da655}}
    run: hl.lwup [t#4, t#2.sw], ->s6, x3; hl.lwup [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0xc2d75e63, s6: 0x777f3211, s7: 0xad78d4e3, x3: 0x55a63da3}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -1], u: [-1, 0x4a68, 0x200610], memory: {0x610: 65ae65ff07205dd1, 0xa68: 2556630557147231}}
    run: hl.lwup [u#2, t#4<<14], ->s8, a0; hl.lwup [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x31721457, a1: 0xd15d2007, s8: 0x5635625, x0: 0xff65ae65}
  - name: turns 31
    given: {u: [28, -11, 30, 0xb0000a54], memory: {0xa54: f71e002401bd5ef9}}
    run: hl.lwup [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xf95ebd01, x1: 0x24001ef7}
