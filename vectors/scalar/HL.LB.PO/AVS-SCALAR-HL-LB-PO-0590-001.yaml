id: AVS-SCALAR-HL-LB-PO-0590-001
summary: HL.LB.PO in 0.59.0
instruction: HL.LB.PO
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x506, a1: 9, a2: -91, a3: -91, memory: {0x506: db}}
    run: 0x06310209283e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x4e1, a0: 0x5e1, a1: 0xa3b, a2: 0x567, a3: 0xa4e, a5: 3, a6: -6, a7: 6, ra: 1, s0: -7, memory: {0x4e1: 59, 0x567: 59, 0x5e1: e5, 0xa3b: 43, 0xa4e: 37}}
    run: |
      hl.lb.po [sp, a5.uw<<3], ->s2, s8
      hl.lb.po [a0, a6<<10], ->s3, x0
      hl.lb.po [a1, a7<<17], ->s4, x1
      hl.lb.po [a2, ra.sw<<24], ->s5, x2
      hl.lb.po [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 89, s3: -27, s4: 67, s5: 89, s6: 55, s8: 0x4f9, x0: 0xffffffffffffede1, x1: 0xc0a3b, x2: 0x1000567, x3: 0x7ffffffc80000a4e}
  - name: turns 5 to 9
    given: {a4: 0x9e1, a5: 0x963, a6: 0x605, a7: 0x448, ra: 0x90f, s1: -9, s2: -8, s3: -1, s4: 8, s5: 10, memory: {0x448: d9, 0x605: ab, 0x90f: 49, 0x963: 2d, 0x9e1: 97}}
    run: |
      hl.lb.po [a4, s1<<6], ->s7, sp
      hl.lb.po [a5, s2<<13], ->s8, a0
      hl.lb.po [a6, s3.sw<<20], ->x0, a1
      hl.lb.po [a7, s4.uw<<27], ->x1, a2
      hl.lb.po [ra, s5<<2], ->x2, a3
    expect: {sp: 0x7a1, a0: 0xffffffffffff0963, a1: 0xfffffffffff00605, a2: 0x40000448, a3: 0x937, s7: -105, s8: 45, x0: -85, x1: -39, x2: 73}
  - name: turns 10 to 14
    given: {s0: 0xae1, s1: 0x69a, s2: 0x6a3, s3: 0x908, s4: 0x9b1, s6: 3, s7: 7, s8: -8, x0: 4, x1: -14, memory: {0x69a: 85, 0x6a3: bb, 0x908: 33, 0x9b1: b7, 0xae1: b9}}
    run: |
      hl.lb.po [s0, s6<<9], ->x3, a4
      hl.lb.po [s1, s7.sw<<16], ->sp, a5
      hl.lb.po [s2, s8.uw<<23], ->a0, a6
      hl.lb.po [s3, x0<<30], ->a1, a7
      hl.lb.po [s4, x1<<5], ->a2, ra
    expect: {sp: -123, a0: -69, a1: 51, a2: -73, a4: 0x10e1, a5: 0x7069a, a6: 0x7ffffffc0006a3, a7: 0x100000908, ra: 0x7f1, x3: -71}
  - name: turns 15 to 19
    given: {sp: 15, a0: 2, a1: -7, s5: 0x602, s6: 0x821, s7: 0x59b, s8: 0x7b8, x0: 0x745, x2: -5, x3: -11, memory: {0x59b: 47, 0x602: ff, 0x745: 11, 0x7b8: ad, 0x821: 39}}
    run: |
      hl.lb.po [s5, x2.sw<<12], ->a3, s0
      hl.lb.po [s6, x3.uw<<19], ->a4, s1
      hl.lb.po [s7, sp<<26], ->a5, s2
      hl.lb.po [s8, a0<<1], ->a6, s3
      hl.lb.po [x0, a1.sw<<8], ->a7, s4
    expect: {a3: -1, a4: 57, a5: 71, a6: -83, a7: 17, s0: 0xffffffffffffb602, s1: 0x7ffffffa80821, s2: 0x3c00059b, s3: 0x7bc, s4: 69}
  - name: turns 20 to 24
    given: {sp: 0x6ba, a2: 14, a3: 12, a4: 8, a5: -14, x1: 0x694, x2: 0x5be, x3: 0x8f0, t: [0xa07], u: [28, 29, -2], memory: {0x5be: f3, 0x694: 07, 0x6ba: d3, 0x8f0: 1b, 0xa07: bf}}
    run: |
      hl.lb.po [x1, a2.uw<<15], ->ra, s5
      hl.lb.po [x2, a3<<22], ->s0, s6
      hl.lb.po [x3, a4<<29], ->s1, s7
      hl.lb.po [sp, a5.sw<<4], ->s2, s8
      hl.lb.po [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 7, s0: -13, s1: 27, s2: -45, s3: -65, s5: 0x70694, s6: 0x30005be, s7: 0x1000008f0, s8: 0x5da, x0: 0x7fffffffa07}
  - name: turns 25 to 26
    given: {t: [15, 0x595, 0x5b8], u: [28, 29, 30, 6], memory: {0x595: 51, 0x5b8: 31}}
    run: hl.lb.po [t#2, u#4<<18], ->s4, x1; hl.lb.po [t#3, t#1<<25], ->s5, x2
    expect: {s4: 81, s5: 49, x1: 0x180595, x2: 0x1e0005b8}
  - name: turns 27 to 28
    given: {t: [24, -5, -3, 0xaa7], u: [0x652], memory: {0x652: 65, 0xaa7: 29}}
    run: hl.lb.po [t#4, t#2.sw], ->s6, x3; hl.lb.po [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x80000004d2, s6: 41, s7: 101, x3: 0xaa2}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 9], u: [11, 0x53b, 0x592], memory: {0x53b: cb, 0x592: 7b}}
    run: hl.lb.po [u#2, t#4<<14], ->s8, a0; hl.lb.po [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x2453b, a1: 0x1600592, s8: -53, x0: 123}
  - name: turns 31
    given: {u: [28, -5, 30, 0x709], memory: {0x709: 27}}
    run: hl.lb.po [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xffffffffb0000709, x1: 39}
