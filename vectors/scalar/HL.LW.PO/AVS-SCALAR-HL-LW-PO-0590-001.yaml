id: AVS-SCALAR-HL-LW-PO-0590-001
summary: HL.LW.PO in 0.59.0
instruction: HL.LW.PO
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x508, a1: -15, a2: -91, a3: -91, memory: {0x508: 9f963ea9}}
    run: 0x06312209283e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x990, a0: 0x8f4, a1: 0x4ac, a2: 0x954, a3: 0x828, a5: -1, a6: 8, a7: -5, ra: -11, s0: 1, memory: {0x4ac: ff27ea77, 0x828: 2b22f7da, 0x8f4: f962d5ea, 0x954: 3926f496, 0x990: bb716778}}
    run: |
      hl.lw.po [sp, a5.uw<<3], ->s2, s8
      hl.lw.po [a0, a6<<10], ->s3, x0
      hl.lw.po [a1, a7<<17], ->s4, x1
      hl.lw.po [a2, ra.sw<<24], ->s5, x2
      hl.lw.po [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x786771bb, s3: 0xffffffffead562f9, s4: 0x77ea27ff, s5: 0xffffffff96f42639, s6: 0xffffffffdaf7222b, s8: 0x800000988, x0: 0x28f4, x1: 0xfffffffffff604ac, x2: 0xfffffffff5000954, x3: 0x80000828}
  - name: turns 5 to 9
    given: {a4: 0x744, a5: 0x898, a6: 0x5d0, a7: 0x654, ra: 0x814, s1: -10, s2: -2, s3: 10, s4: -5, s5: 8, memory: {0x5d0: 692de730, 0x654: e7ee051a, 0x744: 2f77f167, 0x814: 7d508751, 0x898: 150252f0}}
    run: |
      hl.lw.po [a4, s1<<6], ->s7, sp
      hl.lw.po [a5, s2<<13], ->s8, a0
      hl.lw.po [a6, s3.sw<<20], ->x0, a1
      hl.lw.po [a7, s4.uw<<27], ->x1, a2
      hl.lw.po [ra, s5<<2], ->x2, a3
    expect: {sp: 0x4c4, a0: 0xffffffffffffc898, a1: 0xa005d0, a2: 0x7ffffffd8000654, a3: 0x834, s7: 0x67f1772f, s8: 0xfffffffff0520215, x0: 0x30e72d69, x1: 0x1a05eee7, x2: 0x5187507d}
  - name: turns 10 to 14
    given: {s0: 0x79c, s1: 0x768, s2: 0x6a0, s3: 0x4cc, s4: 0x8f4, s6: -2, s7: 11, s8: -11, x0: 4, x1: 3, memory: {0x4cc: 970a5369, 0x6a0: 0f006d6d, 0x768: dd206b61, 0x79c: efb07baf, 0x8f4: afdedffe}}
    run: |
      hl.lw.po [s0, s6<<9], ->x3, a4
      hl.lw.po [s1, s7.sw<<16], ->sp, a5
      hl.lw.po [s2, s8.uw<<23], ->a0, a6
      hl.lw.po [s3, x0<<30], ->a1, a7
      hl.lw.po [s4, x1<<5], ->a2, ra
    expect: {sp: 0x616b20dd, a0: 0x6d6d000f, a1: 0x69530a97, a2: 0xfffffffffedfdeaf, a4: 0x39c, a5: 0xb0768, a6: 0x7ffffffa8006a0, a7: 0x1000004cc, ra: 0x954, x3: 0xffffffffaf7bb0ef}
  - name: turns 15 to 19
    given: {sp: 10, a0: 3, a1: -4, s5: 0x784, s6: 0x8b0, s7: 0x620, s8: 0x574, x0: 0x8f0, x2: -11, x3: 15, memory: {0x574: 81b65e88, 0x620: cb74e17a, 0x784: 3da58f2d, 0x8b0: c54ea6dd, 0x8f0: eb1a43d1}}
    run: |
      hl.lw.po [s5, x2.sw<<12], ->a3, s0
      hl.lw.po [s6, x3.uw<<19], ->a4, s1
      hl.lw.po [s7, sp<<26], ->a5, s2
      hl.lw.po [s8, a0<<1], ->a6, s3
      hl.lw.po [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0x2d8fa53d, a4: 0xffffffffdda64ec5, a5: 0x7ae174cb, a6: 0xffffffff885eb681, a7: 0xffffffffd1431aeb, s0: 0xffffffffffff5784, s1: 0x7808b0, s2: 0x28000620, s3: 0x57a, s4: 0x4f0}
  - name: turns 20 to 24
    given: {sp: 0x708, a2: -10, a3: -11, a4: 2, a5: 9, x1: 0x818, x2: 0x9ec, x3: 0xa74, t: [0x744], u: [28, 29, 15], memory: {0x708: ff5aecd3, 0x744: 97a3a889, 0x818: f3316cc1, 0x9ec: 43b34f38, 0xa74: 09f07a65}}
    run: |
      hl.lw.po [x1, a2.uw<<15], ->ra, s5
      hl.lw.po [x2, a3<<22], ->s0, s6
      hl.lw.po [x3, a4<<29], ->s1, s7
      hl.lw.po [sp, a5.sw<<4], ->s2, s8
      hl.lw.po [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xffffffffc16c31f3, s0: 0x384fb343, s1: 0x657af009, s2: 0xffffffffd3ec5aff, s3: 0xffffffff89a8a397, s5: 0x7ffffffb0818, s6: 0xfffffffffd4009ec, s7: 0x40000a74, s8: 0x798, x0: 0x7f44}
  - name: turns 25 to 26
    given: {t: [-4, 0xa8c, 0xa90], u: [28, 29, 30, -9], memory: {0xa8c: fd13e12bbbbbf19f}}
    run: hl.lw.po [t#2, u#4<<18], ->s4, x1; hl.lw.po [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x2be113fd, s5: 0xffffffff9ff1bbbb, x1: 0xffffffffffdc0a8c, x2: 0xfffffffff8000a90}
  - name: turns 27 to 28
    given: {t: [24, -9, -3, 0xa54], u: [0x78c], memory: {0x78c: 7f8b7e29, 0xa54: 1d9a5f53}}
    run: hl.lw.po [t#4, t#2.sw], ->s6, x3; hl.lw.po [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x800000060c, s6: 0x535f9a1d, s7: 0x297e8b7f, x3: 0xa4b}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 6], u: [10, 0x8b4, 0x8e8], memory: {0x8b4: d1e444e7, 0x8e8: 3d698b4a}}
    run: hl.lw.po [u#2, t#4<<14], ->s8, a0; hl.lw.po [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x188b4, a1: 0x14008e8, s8: 0xffffffffe744e4d1, x0: 0x4a8b693d}
  - name: turns 31
    given: {u: [28, 5, 30, 0xa68], memory: {0xa68: ad553ea6}}
    run: hl.lw.po [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x50000a68, x1: 0xffffffffa63e55ad}
