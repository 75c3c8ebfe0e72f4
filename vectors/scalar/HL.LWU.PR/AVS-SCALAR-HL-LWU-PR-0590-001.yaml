id: AVS-SCALAR-HL-LWU-PR-0590-001
summary: HL.LWU.PR in 0.59.0
instruction: HL.LWU.PR
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x493, a1: -5, a2: -91, a3: -91, memory: {0x498: 9dbd408a}}
    run: 0x06316209282e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x7a8, a0: 0xffffffffffffcc70, a1: 0xfffffffffff40578, a2: 0xf0009f0, a3: 0xfffffff98000093c, a5: 2, a6: 15, a7: 6, ra: -15, s0: 13, memory: {0x578: bbdbc243, 0x7b8: 5565830c, 0x870: b50901bc, 0x93c: a500c836, 0x9f0: cd9cca13}}
    run: |
      hl.lwu.pr [sp, a5.uw<<3], ->s2, s8
      hl.lwu.pr [a0, a6<<10], ->s3, x0
      hl.lwu.pr [a1, a7<<17], ->s4, x1
      hl.lwu.pr [a2, ra.sw<<24], ->s5, x2
      hl.lwu.pr [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0xc836555, s3: 0xbc0109b5, s4: 0x43c2dbbb, s5: 0x13ca9ccd, s6: 0x36c800a5, s8: 0x7b8, x0: 0x870, x1: 0x578, x2: 0x9f0, x3: 0x93c}
  - name: turns 5 to 9
    given: {a4: 0x884, a5: 0xffffffffffffc500, a6: 0xb00af4, a7: 0xf80000005000051c, ra: 0x6b0, s1: 6, s2: 2, s3: -11, s4: -10, s5: 5, memory: {0x500: 0be4180d, 0x51c: 57c086b1, 0x6c4: bb70090d, 0xa04: b7cafaba, 0xaf4: b566733d}}
    run: |
      hl.lwu.pr [a4, s1<<6], ->s7, sp
      hl.lwu.pr [a5, s2<<13], ->s8, a0
      hl.lwu.pr [a6, s3.sw<<20], ->x0, a1
      hl.lwu.pr [a7, s4.uw<<27], ->x1, a2
      hl.lwu.pr [ra, s5<<2], ->x2, a3
    expect: {sp: 0xa04, a0: 0x500, a1: 0xaf4, a2: 0x51c, a3: 0x6c4, s7: 0xbafacab7, s8: 0xd18e40b, x0: 0x3d7366b5, x1: 0xb186c057, x2: 0xd0970bb}
  - name: turns 10 to 14
    given: {s0: 0x1898, s1: 0xffffffffffff0a8c, s2: 0xfffffffffe800abc, s3: 0x1c0000844, s4: 0x4fc, s6: -9, s7: 1, s8: 3, x0: -7, x1: 3, memory: {0x55c: 318630b1, 0x698: a9f5a945, 0x844: 6fb9064e, 0xa8c: a758d608, 0xabc: dbd740dd}}
    run: |
      hl.lwu.pr [s0, s6<<9], ->x3, a4
      hl.lwu.pr [s1, s7.sw<<16], ->sp, a5
      hl.lwu.pr [s2, s8.uw<<23], ->a0, a6
      hl.lwu.pr [s3, x0<<30], ->a1, a7
      hl.lwu.pr [s4, x1<<5], ->a2, ra
    expect: {sp: 0x8d658a7, a0: 0xdd40d7db, a1: 0x4e06b96f, a2: 0xb1308631, a4: 0x698, a5: 0xa8c, a6: 0xabc, a7: 0x844, ra: 0x55c, x3: 0x45a9f5a9}
  - name: turns 15 to 19
    given: {sp: 4, a0: 7, a1: 10, s5: 0xfa70, s6: 0xfff8000000680600, s7: 0xfffffffff00009c8, s8: 0x91a, x0: 0x88, x2: -15, x3: -13, memory: {0x600: 0da41ab3, 0x928: 39cc499e, 0x9c8: 195a8efe, 0xa70: 07a709c2, 0xa88: bd59ca49}}
    run: |
      hl.lwu.pr [s5, x2.sw<<12], ->a3, s0
      hl.lwu.pr [s6, x3.uw<<19], ->a4, s1
      hl.lwu.pr [s7, sp<<26], ->a5, s2
      hl.lwu.pr [s8, a0<<1], ->a6, s3
      hl.lwu.pr [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xc209a707, a4: 0xb31aa40d, a5: 0xfe8e5a19, a6: 0x9e49cc39, a7: 0x49ca59bd, s0: 0xa70, s1: 0x600, s2: 0x9c8, s3: 0x928, s4: 0xa88}
  - name: turns 20 to 24
    given: {sp: 0x60c, a2: 12, a3: -13, a4: -11, a5: 14, x1: 0xfffffffffffa0504, x2: 0x34004b0, x3: 0x1600007f8, t: [0xffffffffffffa788], u: [28, 29, 12], memory: {0x4b0: d78332f2, 0x504: 8d4f86fe, 0x6ec: b7c04cae, 0x788: a5cb955f, 0x7f8: e1594bde}}
    run: |
      hl.lwu.pr [x1, a2.uw<<15], ->ra, s5
      hl.lwu.pr [x2, a3<<22], ->s0, s6
      hl.lwu.pr [x3, a4<<29], ->s1, s7
      hl.lwu.pr [sp, a5.sw<<4], ->s2, s8
      hl.lwu.pr [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xfe864f8d, s0: 0xf23283d7, s1: 0xde4b59e1, s2: 0xae4cc0b7, s3: 0x5f95cba5, s5: 0x504, s6: 0x4b0, s7: 0x7f8, s8: 0x6ec, x0: 0x788}
  - name: turns 25 to 26
    given: {t: [1, 0x2c08ac, 0xfffffffffe0005d4], u: [28, 29, 30, -11], memory: {0x5d4: 19834831, 0x8ac: b1fdc1d1}}
    run: hl.lwu.pr [t#2, u#4<<18], ->s4, x1; hl.lwu.pr [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0xd1c1fdb1, s5: 0x31488319, x1: 0x8ac, x2: 0x5d4}
  - name: turns 27 to 28
    given: {t: [24, 4, 12, 0x46c], u: [0xfffffffffffffe68], memory: {0x468: cba7cae100000000 bd199252}}
    run: hl.lwu.pr [t#4, t#2.sw], ->s6, x3; hl.lwu.pr [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x468, s6: 0x529219bd, s7: 0xe1caa7cb, x3: 0x470}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -14], u: [-3, 0x38714, 0x6008a0], memory: {0x714: f5e99e3d, 0x8a0: 27abceac}}
    run: hl.lwu.pr [u#2, t#4<<14], ->s8, a0; hl.lwu.pr [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x714, a1: 0x8a0, s8: 0x3d9ee9f5, x0: 0xacceab27}
  - name: turns 31
    given: {u: [28, 7, 30, 0xffffffff90000ac4], memory: {0xac4: 1b012f5c}}
    run: hl.lwu.pr [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xac4, x1: 0x5c2f011b}
