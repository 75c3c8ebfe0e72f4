id: AVS-SCALAR-HL-LBU-PO-0590-001
summary: HL.LBU.PO in 0.59.0
instruction: HL.LBU.PO
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x584, a1: 7, a2: -91, a3: -91, memory: {0x584: d5}}
    run: 0x06314209283e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x855, a0: 0x80a, a1: 0x7f2, a2: 0x82a, a3: 0x9bc, a5: -3, a6: -7, a7: 5, ra: 7, s0: 6, memory: {0x7f2: 19, 0x80a: 5d, 0x82a: 39, 0x855: 3d, 0x9bc: 8b}}
    run: |
      hl.lbu.po [sp, a5.uw<<3], ->s2, s8
      hl.lbu.po [a0, a6<<10], ->s3, x0
      hl.lbu.po [a1, a7<<17], ->s4, x1
      hl.lbu.po [a2, ra.sw<<24], ->s5, x2
      hl.lbu.po [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 61, s3: 93, s4: 25, s5: 57, s6: 0x8b, s8: 0x80000083d, x0: 0xffffffffffffec0a, x1: 0xa07f2, x2: 0x700082a, x3: 0x3000009bc}
  - name: turns 5 to 9
    given: {a4: 0x4bb, a5: 0x836, a6: 0x62a, a7: 0x7c6, ra: 0x53c, s1: 6, s2: -2, s3: 6, s4: 9, s5: -3, memory: {0x4bb: d5, 0x53c: 51, 0x62a: a3, 0x7c6: 5f, 0x836: d5}}
    run: |
      hl.lbu.po [a4, s1<<6], ->s7, sp
      hl.lbu.po [a5, s2<<13], ->s8, a0
      hl.lbu.po [a6, s3.sw<<20], ->x0, a1
      hl.lbu.po [a7, s4.uw<<27], ->x1, a2
      hl.lbu.po [ra, s5<<2], ->x2, a3
    expect: {sp: 0x63b, a0: 0xffffffffffffc836, a1: 0x60062a, a2: 0x480007c6, a3: 0x530, s7: 0xd5, s8: 0xd5, x0: 0xa3, x1: 95, x2: 81}
  - name: turns 10 to 14
    given: {s0: 0x8fe, s1: 0x97d, s2: 0x63a, s3: 0x637, s4: 0x8bf, s6: -4, s7: -11, s8: -8, x0: -1, x1: -11, memory: {0x637: 45000043, 0x8bf: 47, 0x8fe: 47, 0x97d: d3}}
    run: |
      hl.lbu.po [s0, s6<<9], ->x3, a4
      hl.lbu.po [s1, s7.sw<<16], ->sp, a5
      hl.lbu.po [s2, s8.uw<<23], ->a0, a6
      hl.lbu.po [s3, x0<<30], ->a1, a7
      hl.lbu.po [s4, x1<<5], ->a2, ra
    expect: {sp: 0xd3, a0: 67, a1: 69, a2: 71, a4: 0xfe, a5: 0xfffffffffff5097d, a6: 0x7ffffffc00063a, a7: 0xffffffffc0000637, ra: 0x75f, x3: 71}
  - name: turns 15 to 19
    given: {sp: -1, a0: 11, a1: 13, s5: 0x5b6, s6: 0x953, s7: 0xa75, s8: 0x4c8, x0: 0xacf, x2: -3, x3: 2, memory: {0x4c8: c1, 0x5b6: 4d, 0x953: 63, 0xa75: 0f, 0xacf: 37}}
    run: |
      hl.lbu.po [s5, x2.sw<<12], ->a3, s0
      hl.lbu.po [s6, x3.uw<<19], ->a4, s1
      hl.lbu.po [s7, sp<<26], ->a5, s2
      hl.lbu.po [s8, a0<<1], ->a6, s3
      hl.lbu.po [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 77, a4: 99, a5: 15, a6: 0xc1, a7: 55, s0: 0xffffffffffffd5b6, s1: 0x100953, s2: 0xfffffffffc000a75, s3: 0x4de, s4: 0x17cf}
  - name: turns 20 to 24
    given: {sp: 0x699, a2: -2, a3: 3, a4: 3, a5: 12, x1: 0x85b, x2: 0xad2, x3: 0x718, t: [0x9f6], u: [28, 29, -13], memory: {0x699: 17, 0x718: fb, 0x85b: 23, 0x9f6: 73, 0xad2: d5}}
    run: |
      hl.lbu.po [x1, a2.uw<<15], ->ra, s5
      hl.lbu.po [x2, a3<<22], ->s0, s6
      hl.lbu.po [x3, a4<<29], ->s1, s7
      hl.lbu.po [sp, a5.sw<<4], ->s2, s8
      hl.lbu.po [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 35, s0: 0xd5, s1: 0xfb, s2: 23, s3: 115, s5: 0x7fffffff085b, s6: 0xc00ad2, s7: 0x60000718, s8: 0x759, x0: 0x7ffffffa1f6}
  - name: turns 25 to 26
    given: {t: [-13, 0xae0, 0xa4e], u: [28, 29, 30, 15], memory: {0xa4e: f1, 0xae0: bb}}
    run: hl.lbu.po [t#2, u#4<<18], ->s4, x1; hl.lbu.po [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0xbb, s5: 0xf1, x1: 0x3c0ae0, x2: 0xffffffffe6000a4e}
  - name: turns 27 to 28
    given: {t: [24, -8, -15, 0x985], u: [0x688], memory: {0x688: 71, 0x985: 35}}
    run: hl.lbu.po [t#4, t#2.sw], ->s6, x3; hl.lbu.po [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x7fffffff08, s6: 53, s7: 113, x3: 0x97d}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -12], u: [4, 0x979, 0xaa9], memory: {0x979: a9, 0xaa9: 27}}
    run: hl.lbu.po [u#2, t#4<<14], ->s8, a0; hl.lbu.po [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0xfffffffffffd0979, a1: 0x800aa9, s8: 0xa9, x0: 39}
  - name: turns 31
    given: {u: [28, -15, 30, 0x763], memory: {0x763: b1}}
    run: hl.lbu.po [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xffffffff10000763, x1: 0xb1}
