id: AVS-SCALAR-HL-LHU-PO-0590-001
summary: HL.LHU.PO in 0.59.0
instruction: HL.LHU.PO
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x578, a1: -2, a2: -91, a3: -91, memory: {0x578: 69f5}}
    run: 0x06315209283e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x8b0, a0: 0x47c, a1: 0x7f4, a2: 0x5ec, a3: 0x6a8, a5: -7, a6: 13, a7: 12, ra: -3, s0: -10, memory: {0x47c: d3a4, 0x5ec: e91e, 0x6a8: 6d3f, 0x7f4: 6190, 0x8b0: 9dc2}}
    run: |
      hl.lhu.po [sp, a5.uw<<3], ->s2, s8
      hl.lhu.po [a0, a6<<10], ->s3, x0
      hl.lhu.po [a1, a7<<17], ->s4, x1
      hl.lhu.po [a2, ra.sw<<24], ->s5, x2
      hl.lhu.po [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0xc29d, s3: 0xa4d3, s4: 0x9061, s5: 0x1ee9, s6: 0x3f6d, s8: 0x800000878, x0: 0x387c, x1: 0x1807f4, x2: 0xfffffffffd0005ec, x3: 0x7ffffffb000006a8}
  - name: turns 5 to 9
    given: {a4: 0x89e, a5: 0x810, a6: 0x910, a7: 0x6d6, ra: 0x66c, s1: 7, s2: 3, s3: 13, s4: -4, s5: 11, memory: {0x66c: ab05, 0x6d6: dbe3, 0x810: 5b5e, 0x89e: 7998, 0x910: 0770}}
    run: |
      hl.lhu.po [a4, s1<<6], ->s7, sp
      hl.lhu.po [a5, s2<<13], ->s8, a0
      hl.lhu.po [a6, s3.sw<<20], ->x0, a1
      hl.lhu.po [a7, s4.uw<<27], ->x1, a2
      hl.lhu.po [ra, s5<<2], ->x2, a3
    expect: {sp: 0xa5e, a0: 0x6810, a1: 0xd00910, a2: 0x7ffffffe00006d6, a3: 0x698, s7: 0x9879, s8: 0x5e5b, x0: 0x7007, x1: 0xe3db, x2: 0x5ab}
  - name: turns 10 to 14
    given: {s0: 0x8b4, s1: 0x6d2, s2: 0x570, s3: 0x704, s4: 0x806, s6: 9, s7: 4, s8: -12, x0: 6, x1: 6, memory: {0x570: 1109, 0x6d2: 2b5a, 0x704: 8be6, 0x806: 3b55, 0x8b4: e313}}
    run: |
      hl.lhu.po [s0, s6<<9], ->x3, a4
      hl.lhu.po [s1, s7.sw<<16], ->sp, a5
      hl.lhu.po [s2, s8.uw<<23], ->a0, a6
      hl.lhu.po [s3, x0<<30], ->a1, a7
      hl.lhu.po [s4, x1<<5], ->a2, ra
    expect: {sp: 0x5a2b, a0: 0x911, a1: 0xe68b, a2: 0x553b, a4: 0x1ab4, a5: 0x406d2, a6: 0x7ffffffa000570, a7: 0x180000704, ra: 0x8c6, x3: 0x13e3}
  - name: turns 15 to 19
    given: {sp: 13, a0: 12, a1: 13, s5: 0x872, s6: 0x848, s7: 0x45e, s8: 0x6b6, x0: 0x65c, x2: 9, x3: 3, memory: {0x45e: 6ff3, 0x65c: f7df, 0x6b6: 1d12, 0x848: 9f64, 0x872: b1d1}}
    run: |
      hl.lhu.po [s5, x2.sw<<12], ->a3, s0
      hl.lhu.po [s6, x3.uw<<19], ->a4, s1
      hl.lhu.po [s7, sp<<26], ->a5, s2
      hl.lhu.po [s8, a0<<1], ->a6, s3
      hl.lhu.po [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xd1b1, a4: 0x649f, a5: 0xf36f, a6: 0x121d, a7: 0xdff7, s0: 0x9872, s1: 0x180848, s2: 0x3400045e, s3: 0x6ce, s4: 0x135c}
  - name: turns 20 to 24
    given: {sp: 0x76c, a2: -13, a3: -11, a4: -14, a5: 5, x1: 0xa1a, x2: 0x9a8, x3: 0x654, t: [0x49e], u: [28, 29, -4], memory: {0x49e: 0da6, 0x654: f15f, 0x76c: ebf7, 0x9a8: 5dbd, 0xa1a: 8de8}}
    run: |
      hl.lhu.po [x1, a2.uw<<15], ->ra, s5
      hl.lhu.po [x2, a3<<22], ->s0, s6
      hl.lhu.po [x3, a4<<29], ->s1, s7
      hl.lhu.po [sp, a5.sw<<4], ->s2, s8
      hl.lhu.po [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xe88d, s0: 0xbd5d, s1: 0x5ff1, s2: 0xf7eb, s3: 0xa60d, s5: 0x7ffffff98a1a, s6: 0xfffffffffd4009a8, s7: 0xfffffffe40000654, s8: 0x7bc, x0: 0x7ffffffe49e}
  - name: turns 25 to 26
    given: {t: [-9, 0x52a, 0xa74], u: [28, 29, 30, -8], memory: {0x52a: fd2e, 0xa74: bb3a}}
    run: hl.lhu.po [t#2, u#4<<18], ->s4, x1; hl.lhu.po [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x2efd, s5: 0x3abb, x1: 0xffffffffffe0052a, x2: 0xffffffffee000a74}
  - name: turns 27 to 28
    given: {t: [24, -1, 10, 0x972], u: [0xa16], memory: {0x972: 178c, 0xa16: b1e5}}
    run: hl.lhu.po [t#4, t#2.sw], ->s6, x3; hl.lhu.po [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0xf16, s6: 0x8c17, s7: 0xe5b1, x3: 0x971}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 12], u: [12, 0x8a8, 0xaa6], memory: {0x8a8: f3a9, 0xaa6: 63f5}}
    run: hl.lhu.po [u#2, t#4<<14], ->s8, a0; hl.lhu.po [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x308a8, a1: 0x1800aa6, s8: 0xa9f3, x0: 0xf563}
  - name: turns 31
    given: {u: [28, 9, 30, 0x706], memory: {0x706: 4f8d}}
    run: hl.lhu.po [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x90000706, x1: 0x8d4f}
