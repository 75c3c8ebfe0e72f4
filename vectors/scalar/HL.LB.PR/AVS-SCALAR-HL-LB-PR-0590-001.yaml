id: AVS-SCALAR-HL-LB-PR-0590-001
summary: HL.LB.PR in 0.59.0
instruction: HL.LB.PR
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xa92, a1: 7, a2: -91, a3: -91, memory: {0xa8b: 11}}
    run: 0x06310209282e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x51f, a0: 0x3210, a1: 0xfffffffffffe0951, a2: 0xb0004f3, a3: 0xfffffffc00000961, a5: 12, a6: -11, a7: 1, ra: -11, s0: 8, memory: {0x4f3: 67, 0x57f: e3, 0x610: 2b, 0x951: 23, 0x961: fd}}
    run: |
      hl.lb.pr [sp, a5.uw<<3], ->s2, s8
      hl.lb.pr [a0, a6<<10], ->s3, x0
      hl.lb.pr [a1, a7<<17], ->s4, x1
      hl.lb.pr [a2, ra.sw<<24], ->s5, x2
      hl.lb.pr [a3, s0.uw<<31], ->s6, x3
    expect: {s2: -29, s3: 43, s4: 35, s5: 103, s6: -3, s8: 0x57f, x0: 0x610, x1: 0x951, x2: 0x4f3, x3: 0x961}
  - name: turns 5 to 9
    given: {a4: 0x829, a5: 0xfffffffffffe64d3, a6: 0xb00979, a7: 0xf800000078000867, ra: 0x644, s1: -1, s2: 13, s3: -11, s4: -15, s5: 13, memory: {0x4d3: 3d, 0x678: 9d, 0x7e9: 79, 0x867: 15, 0x979: 8f}}
    run: |
      hl.lb.pr [a4, s1<<6], ->s7, sp
      hl.lb.pr [a5, s2<<13], ->s8, a0
      hl.lb.pr [a6, s3.sw<<20], ->x0, a1
      hl.lb.pr [a7, s4.uw<<27], ->x1, a2
      hl.lb.pr [ra, s5<<2], ->x2, a3
    expect: {sp: 0x7e9, a0: 0x4d3, a1: 0x979, a2: 0x867, a3: 0x678, s7: 121, s8: 61, x0: -113, x1: 21, x2: -99}
  - name: turns 10 to 14
    given: {s0: 0x1573, s1: 0xfffffffffff10620, s2: 0xff8000000680068d, s3: 0xfffffffd00000911, s4: 0x536, s6: -8, s7: 15, s8: -13, x0: 12, x1: 7, memory: {0x573: 3d, 0x616: 4b, 0x620: 03, 0x68d: 59, 0x911: e7}}
    run: |
      hl.lb.pr [s0, s6<<9], ->x3, a4
      hl.lb.pr [s1, s7.sw<<16], ->sp, a5
      hl.lb.pr [s2, s8.uw<<23], ->a0, a6
      hl.lb.pr [s3, x0<<30], ->a1, a7
      hl.lb.pr [s4, x1<<5], ->a2, ra
    expect: {sp: 3, a0: 89, a1: -25, a2: 75, a4: 0x573, a5: 0x620, a6: 0x68d, a7: 0x911, ra: 0x616, x3: 61}
  - name: turns 15 to 19
    given: {sp: 2, a0: -12, a1: -3, s5: 0xffffffffffffa9cf, s6: 0xffffffffff9806d9, s7: 0xfffffffff80005a1, s8: 0x468, x0: 0xdf9, x2: 6, x3: 13, memory: {0x450: 91, 0x5a1: 8d, 0x6d9: 61, 0x9cf: 8b, 0xaf9: 0d}}
    run: |
      hl.lb.pr [s5, x2.sw<<12], ->a3, s0
      hl.lb.pr [s6, x3.uw<<19], ->a4, s1
      hl.lb.pr [s7, sp<<26], ->a5, s2
      hl.lb.pr [s8, a0<<1], ->a6, s3
      hl.lb.pr [x0, a1.sw<<8], ->a7, s4
    expect: {a3: -117, a4: 97, a5: -115, a6: -111, a7: 13, s0: 0x9cf, s1: 0x6d9, s2: 0x5a1, s3: 0x450, s4: 0xaf9}
  - name: turns 20 to 24
    given: {sp: 0xae4, a2: 3, a3: 15, a4: -2, a5: -2, x1: 0xfffffffffffe87f2, x2: 0xfffffffffc4009dd, x3: 0x4000062b, t: [0xfffffffffffff7b4], u: [28, 29, 2], memory: {0x62b: c5, 0x7b4: 09, 0x7f2: c3, 0x9dd: eb, 0xac4: a5}}
    run: |
      hl.lb.pr [x1, a2.uw<<15], ->ra, s5
      hl.lb.pr [x2, a3<<22], ->s0, s6
      hl.lb.pr [x3, a4<<29], ->s1, s7
      hl.lb.pr [sp, a5.sw<<4], ->s2, s8
      hl.lb.pr [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: -61, s0: -21, s1: -59, s2: -91, s3: 9, s5: 0x7f2, s6: 0x9dd, s7: 0x62b, s8: 0xac4, x0: 0x7b4}
  - name: turns 25 to 26
    given: {t: [-3, 0xfffffffffffc07d0, 0x6000a6e], u: [28, 29, 30, 1], memory: {0x7d0: a1, 0xa6e: 15}}
    run: hl.lb.pr [t#2, u#4<<18], ->s4, x1; hl.lb.pr [t#3, t#1<<25], ->s5, x2
    expect: {s4: -95, s5: 21, x1: 0x7d0, x2: 0xa6e}
  - name: turns 27 to 28
    given: {t: [24, 9, -11, 0x562], u: [0xffffff8000000b10], memory: {0x56b: 71, 0x590: b5}}
    run: hl.lb.pr [t#4, t#2.sw], ->s6, x3; hl.lb.pr [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x590, s6: 113, s7: -75, x3: 0x56b}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 6], u: [-11, 0xfffffffffffe87a0, 0x1600711], memory: {0x711: e7, 0x7a0: 99}}
    run: hl.lb.pr [u#2, t#4<<14], ->s8, a0; hl.lb.pr [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x7a0, a1: 0x711, s8: -103, x0: -25}
  - name: turns 31
    given: {u: [28, -6, 30, 0x60000ac2], memory: {0xac2: 25}}
    run: hl.lb.pr [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xac2, x1: 37}
