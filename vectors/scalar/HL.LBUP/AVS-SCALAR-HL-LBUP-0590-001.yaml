id: AVS-SCALAR-HL-LBUP-0590-001
summary: HL.LBUP in 0.59.0
instruction: HL.LBUP
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x817, a1: 13, a2: -91, a3: -91, memory: {0x80a: a3b5}}
    run: 0x06314209281e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x51e, a0: 0x2323, a1: 0x1c0541, a2: 0x1000823, a3: 0xfffffffa0000071d, a5: 5, a6: -7, a7: -14, ra: -1, s0: 12, memory: {0x541: 7b590000000f35, 0x71d: 136f000000002399, 0x823: 87fd}}
    run: |
      hl.lbup [sp, a5.uw<<3], ->s2, s8
      hl.lbup [a0, a6<<10], ->s3, x0
      hl.lbup [a1, a7<<17], ->s4, x1
      hl.lbup [a2, ra.sw<<24], ->s5, x2
      hl.lbup [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 15, s3: 35, s4: 123, s5: 0x87, s6: 19, s8: 53, x0: 0x99, x1: 89, x2: 0xfd, x3: 111}
  - name: turns 5 to 9
    given: {a4: 0x3f3, a5: 0x18955, a6: 0x70094d, a7: 0xffffffffa8000ad2, ra: 0x66f, s1: 7, s2: -12, s3: -7, s4: 11, s5: 13, memory: {0x5b3: fd8b, 0x6a3: 3beb, 0x94d: 019f000000000000 ff31, 0xad2: a523}}
    run: |
      hl.lbup [a4, s1<<6], ->s7, sp
      hl.lbup [a5, s2<<13], ->s8, a0
      hl.lbup [a6, s3.sw<<20], ->x0, a1
      hl.lbup [a7, s4.uw<<27], ->x1, a2
      hl.lbup [ra, s5<<2], ->x2, a3
    expect: {sp: 0x8b, a0: 49, a1: 0x9f, a2: 35, a3: 0xeb, s7: 0xfd, s8: 0xff, x0: 1, x1: 0xa5, x2: 59}
  - name: turns 10 to 14
    given: {s0: 0x1532, s1: 0xd05e0, s2: 0xfffffffffa800696, s3: 0x3c0000595, s4: 0x6ae, s6: -7, s7: -13, s8: 11, x0: -15, x1: -3, memory: {0x595: a3d9, 0x5e0: ff51, 0x64e: 41b9, 0x696: c73b, 0x732: 5b49}}
    run: |
      hl.lbup [s0, s6<<9], ->x3, a4
      hl.lbup [s1, s7.sw<<16], ->sp, a5
      hl.lbup [s2, s8.uw<<23], ->a0, a6
      hl.lbup [s3, x0<<30], ->a1, a7
      hl.lbup [s4, x1<<5], ->a2, ra
    expect: {sp: 0xff, a0: 0xc7, a1: 0xa3, a2: 65, a4: 73, a5: 81, a6: 59, a7: 0xd9, ra: 0xb9, x3: 91}
  - name: turns 15 to 19
    given: {sp: 6, a0: 14, a1: 2, s5: 0xffffffffffff966b, s6: 0xffffffffffd0081d, s7: 0xffffffffe8000a14, s8: 0x57a, x0: 0x795, x2: 7, x3: 6, memory: {0x596: f9b1, 0x66b: 6153, 0x81d: dd1f, 0x995: c111, 0xa14: f10b}}
    run: |
      hl.lbup [s5, x2.sw<<12], ->a3, s0
      hl.lbup [s6, x3.uw<<19], ->a4, s1
      hl.lbup [s7, sp<<26], ->a5, s2
      hl.lbup [s8, a0<<1], ->a6, s3
      hl.lbup [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 97, a4: 0xdd, a5: 0xf1, a6: 0xf9, a7: 0xc1, s0: 83, s1: 31, s2: 11, s3: 0xb1, s4: 17}
  - name: turns 20 to 24
    given: {sp: 0xa8b, a2: 1, a3: 8, a4: -14, a5: -14, x1: 0xffffffffffff84df, x2: 0xfffffffffe000a57, x3: 0x1c0000743, t: [0xfffff80000002199], u: [28, 29, -3], memory: {0x4df: cf8d, 0x743: d193, 0x999: 7947, 0x9ab: ff27, 0xa57: bb85}}
    run: |
      hl.lbup [x1, a2.uw<<15], ->ra, s5
      hl.lbup [x2, a3<<22], ->s0, s6
      hl.lbup [x3, a4<<29], ->s1, s7
      hl.lbup [sp, a5.sw<<4], ->s2, s8
      hl.lbup [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xcf, s0: 0xbb, s1: 0xd1, s2: 0xff, s3: 121, s5: 0x8d, s6: 0x85, s7: 0x93, s8: 39, x0: 71}
  - name: turns 25 to 26
    given: {t: [3, 0xffffffffffd80470, 0xfffffffffa0009f4], u: [28, 29, 30, 10], memory: {0x470: 6db3, 0x9f4: c3b5}}
    run: hl.lbup [t#2, u#4<<18], ->s4, x1; hl.lbup [t#3, t#1<<25], ->s5, x2
    expect: {s4: 109, s5: 0xc3, x1: 0xb3, x2: 0xb5}
  - name: turns 27 to 28
    given: {t: [24, 9, 15, 0x90b], u: [106], memory: {0x7ea: c783, 0x914: 15e5}}
    run: hl.lbup [t#4, t#2.sw], ->s6, x3; hl.lbup [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x83, s6: 21, s7: 0xc7, x3: 0xe5}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -9], u: [-14, 0x24ae9, 0x1c00759], memory: {0x759: 65bb, 0xae9: afb9}}
    run: hl.lbup [u#2, t#4<<14], ->s8, a0; hl.lbup [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0xb9, a1: 0xbb, s8: 0xaf, x0: 101}
  - name: turns 31
    given: {u: [28, -2, 30, 0x200005f1], memory: {0x5f1: d953}}
    run: hl.lbup [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 83, x1: 0xd9}
