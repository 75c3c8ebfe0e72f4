id: AVS-SCALAR-HL-LHU-PR-0590-001
summary: HL.LHU.PR in 0.59.0
instruction: HL.LHU.PR
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x5e5, a1: -9, a2: -91, a3: -91, memory: {0x5ee: 3142}}
    run: 0x06315209282e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x74e, a0: 0xffffffffffffd182, a1: 0xffffffffffe2045c, a2: 0xfffffffff700079a, a3: 0x8000000080000746, a5: 8, a6: 13, a7: 15, ra: 9, s0: -1, memory: {0x45c: 9f6d, 0x582: 874b, 0x746: 91f3, 0x78e: b119, 0x79a: 8516}}
    run: |
      hl.lhu.pr [sp, a5.uw<<3], ->s2, s8
      hl.lhu.pr [a0, a6<<10], ->s3, x0
      hl.lhu.pr [a1, a7<<17], ->s4, x1
      hl.lhu.pr [a2, ra.sw<<24], ->s5, x2
      hl.lhu.pr [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x19b1, s3: 0x4b87, s4: 0x6d9f, s5: 0x1685, s6: 0xf391, s8: 0x78e, x0: 0x582, x1: 0x45c, x2: 0x79a, x3: 0x746}
  - name: turns 5 to 9
    given: {a4: 0x246, a5: 0xffffffffffff261e, a6: 0xffffffffffa0046a, a7: 0xf80000004000084e, ra: 0x73c, s1: 9, s2: 7, s3: 6, s4: -8, s5: 14, memory: {0x46a: 776a, 0x486: 5595, 0x61e: b9bb, 0x774: 194b, 0x84e: a34d}}
    run: |
      hl.lhu.pr [a4, s1<<6], ->s7, sp
      hl.lhu.pr [a5, s2<<13], ->s8, a0
      hl.lhu.pr [a6, s3.sw<<20], ->x0, a1
      hl.lhu.pr [a7, s4.uw<<27], ->x1, a2
      hl.lhu.pr [ra, s5<<2], ->x2, a3
    expect: {sp: 0x486, a0: 0x61e, a1: 0x46a, a2: 0x84e, a3: 0x774, s7: 0x9555, s8: 0xbbb9, x0: 0x6a77, x1: 0x4da3, x2: 0x4b19}
  - name: turns 10 to 14
    given: {s0: 0xfffffffffffff978, s1: 0xffffffffffff058a, s2: 0xff80000005800854, s3: 0x2000007c0, s4: 0x93a, s6: 8, s7: 1, s8: -11, x0: -8, x1: -9, memory: {0x58a: 9168, 0x7c0: ff5f, 0x81a: f1bf, 0x854: c9d9, 0x978: 9bde}}
    run: |
      hl.lhu.pr [s0, s6<<9], ->x3, a4
      hl.lhu.pr [s1, s7.sw<<16], ->sp, a5
      hl.lhu.pr [s2, s8.uw<<23], ->a0, a6
      hl.lhu.pr [s3, x0<<30], ->a1, a7
      hl.lhu.pr [s4, x1<<5], ->a2, ra
    expect: {sp: 0x6891, a0: 0xd9c9, a1: 0x5fff, a2: 0xbff1, a4: 0x978, a5: 0x58a, a6: 0x854, a7: 0x7c0, ra: 0x81a, x3: 0xde9b}
  - name: turns 15 to 19
    given: {sp: -11, a0: 7, a1: -13, s5: 0x8544, s6: 0xfff80000004807f2, s7: 0x2c0009be, s8: 0x90a, x0: 0x1734, x2: -8, x3: -9, memory: {0x544: b70c, 0x7f2: ff86, 0x918: 21f0, 0x9be: 01d8, 0xa34: a30d}}
    run: |
      hl.lhu.pr [s5, x2.sw<<12], ->a3, s0
      hl.lhu.pr [s6, x3.uw<<19], ->a4, s1
      hl.lhu.pr [s7, sp<<26], ->a5, s2
      hl.lhu.pr [s8, a0<<1], ->a6, s3
      hl.lhu.pr [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xcb7, a4: 0x86ff, a5: 0xd801, a6: 0xf021, a7: 0xda3, s0: 0x544, s1: 0x7f2, s2: 0x9be, s3: 0x918, s4: 0xa34}
  - name: turns 20 to 24
    given: {sp: 0x6bc, a2: -12, a3: -15, a4: 3, a5: -7, x1: 0xffff8000000606a0, x2: 0x3c00736, x3: 0xffffffffa0000790, t: [0xfffff800000021c8], u: [28, 29, -3], memory: {0x64c: e547, 0x6a0: cb07, 0x736: 4572, 0x790: 5dc2, 0x9c8: db25}}
    run: |
      hl.lhu.pr [x1, a2.uw<<15], ->ra, s5
      hl.lhu.pr [x2, a3<<22], ->s0, s6
      hl.lhu.pr [x3, a4<<29], ->s1, s7
      hl.lhu.pr [sp, a5.sw<<4], ->s2, s8
      hl.lhu.pr [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0x7cb, s0: 0x7245, s1: 0xc25d, s2: 0x47e5, s3: 0x25db, s5: 0x6a0, s6: 0x736, s7: 0x790, s8: 0x64c, x0: 0x9c8}
  - name: turns 25 to 26
    given: {t: [-8, 0xfffffffffff80830, 0x10000a44], u: [28, 29, 30, 2], memory: {0x830: 5142, 0xa44: 43c4}}
    run: hl.lhu.pr [t#2, u#4<<18], ->s4, x1; hl.lhu.pr [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x4251, s5: 0xc443, x1: 0x830, x2: 0xa44}
  - name: turns 27 to 28
    given: {t: [24, 6, 12, 0x4cc], u: [0x4d0], memory: {0x4d2: fb8f, 0xad0: e782}}
    run: hl.lhu.pr [t#4, t#2.sw], ->s6, x3; hl.lhu.pr [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0xad0, s6: 0x8ffb, s7: 0x82e7, x3: 0x4d2}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 3], u: [-10, 0xffffffffffff451e, 0x1400654], memory: {0x51e: 33bb, 0x654: 8f93}}
    run: hl.lhu.pr [u#2, t#4<<14], ->s8, a0; hl.lhu.pr [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x51e, a1: 0x654, s8: 0xbb33, x0: 0x938f}
  - name: turns 31
    given: {u: [28, 3, 30, 0xffffffffd00006a8], memory: {0x6a8: 3f2d}}
    run: hl.lhu.pr [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x6a8, x1: 0x2d3f}
