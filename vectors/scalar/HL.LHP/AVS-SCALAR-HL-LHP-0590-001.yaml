id: AVS-SCALAR-HL-LHP-0590-001
summary: HL.LHP in 0.59.0
instruction: HL.LHP
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x8cf, a1: 15, a2: -91, a3: -91, memory: {0x8c0: 417ed7c1}}
    run: 0x06311209281e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x604, a0: 0x3a7c, a1: 0xffffffffffe20ad0, a2: 0xb00064c, a3: 0xfffffffe800009c6, a5: 12, a6: -13, a7: 15, ra: -11, s0: 3, memory: {0x64c: b3d335ba, 0x664: d94da178, 0x67c: 954519b0, 0x9c6: 99ec470d, 0xad0: 3d3a5bbd}}
    run: |
      hl.lhp [sp, a5.uw<<3], ->s2, s8
      hl.lhp [a0, a6<<10], ->s3, x0
      hl.lhp [a1, a7<<17], ->s4, x1
      hl.lhp [a2, ra.sw<<24], ->s5, x2
      hl.lhp [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x4dd9, s3: 0x4595, s4: 0x3a3d, s5: 0xffffffffffffd3b3, s6: 0xffffffffffffec99, s8: 0x78a1, x0: 0xffffffffffffb019, x1: 0xffffffffffffbd5b, x2: 0xffffffffffffba35, x3: 0xd47}
  - name: turns 5 to 9
    given: {a4: 0x4b6, a5: 0x6760, a6: 0xffffffffffa00694, a7: 0xf80000005000064e, ra: 0x9fa, s1: 8, s2: -3, s3: 6, s4: -10, s5: -13, memory: {0x64e: c90bb37a, 0x694: cf04552c, 0x6b6: 53f49315, 0x760: 5bcf3b84, 0x9c6: a13ffd32}}
    run: hl.lhp [a4, s1<<6], ->s7, sp; hl.lhp [a5, s2<<13], ->s8, a0; hl.lhp [a6, s3.sw<<20], ->x0, a1; hl.lhp [a7, s4.uw<<27], ->x1, a2; hl.lhp [ra, s5<<2], ->x2, a3
    expect: {sp: 0x1593, a0: 0xffffffffffff843b, a1: 0x2c55, a2: 0x7ab3, a3: 0x32fd, s7: 0xfffffffffffff453, s8: 0xffffffffffffcf5b, x0: 0x4cf, x1: 0xbc9, x2: 0x3fa1}
  - name: turns 10 to 14
    given: {s0: 0xf86, s1: 0xfffffffffff105aa, s2: 0xfffffffffa000ada, s3: 0x28000060a, s4: 0x408, s6: -4, s7: 15, s8: 12, x0: -10, x1: 3, memory: {0x468: 29e18b9f, 0x5aa: 6f41d192, 0x60a: 11a4c36b, 0x786: 792f1340, 0xada: 1defdf5d}}
    run: hl.lhp [s0, s6<<9], ->x3, a4; hl.lhp [s1, s7.sw<<16], ->sp, a5; hl.lhp [s2, s8.uw<<23], ->a0, a6; hl.lhp [s3, x0<<30], ->a1, a7; hl.lhp [s4, x1<<5], ->a2, ra
    expect: {sp: 0x416f, a0: 0xffffffffffffef1d, a1: 0xffffffffffffa411, a2: 0xffffffffffffe129, a4: 0x4013, a5: 0xffffffffffff92d1, a6: 0x5ddf, a7: 0x6bc3, ra: 0xffffffffffff9f8b, x3: 0x2f79}
  - name: turns 15 to 19
    given: {sp: 5, a0: -15, a1: -11, s5: 0xe7ee, s6: 0xffffffffffa8094e, s7: 0xffffffffec000482, s8: 0x6d6, x0: 0x106c, x2: -14, x3: 11, memory: {0x482: 7ba027b0, 0x56c: f18e23ac, 0x6b8: 5fca6dab, 0x7ee: ed1439e2, 0x94e: 7323a77e}}
    run: hl.lhp [s5, x2.sw<<12], ->a3, s0; hl.lhp [s6, x3.uw<<19], ->a4, s1; hl.lhp [s7, sp<<26], ->a5, s2; hl.lhp [s8, a0<<1], ->a6, s3; hl.lhp [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0x14ed, a4: 0x2373, a5: 0xffffffffffffa07b, a6: 0xffffffffffffca5f, a7: 0xffffffffffff8ef1, s0: 0xffffffffffffe239, s1: 0x7ea7, s2: 0xffffffffffffb027, s3: 0xffffffffffffab6d, s4: 0xffffffffffffac23}
  - name: turns 20 to 24
    given: {sp: 0x5c8, a2: -7, a3: -1, a4: 15, a5: -2, x1: 0xffff800000038934, x2: 0x4005da, x3: 0xfffffffe200009c2, t: [0xffffffffffffed6c], u: [28, 29, 3], memory: {0x56c: 51ae639a, 0x5a8: bd5a752c, 0x5da: 4f8fc974, 0x934: 312639c9, 0x9c2: 4d3d8d24}}
    run: |
      hl.lhp [x1, a2.uw<<15], ->ra, s5
      hl.lhp [x2, a3<<22], ->s0, s6
      hl.lhp [x3, a4<<29], ->s1, s7
      hl.lhp [sp, a5.sw<<4], ->s2, s8
      hl.lhp [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0x2631, s0: 0xffffffffffff8f4f, s1: 0x3d4d, s2: 0x5abd, s3: 0xffffffffffffae51, s5: 0xffffffffffffc939, s6: 0x74c9, s7: 0x248d, s8: 0x2c75, x0: 0xffffffffffff9a63}
  - name: turns 25 to 26
    given: {t: [6, 0x300578, 0xfffffffff40004ca], u: [28, 29, 30, -12], memory: {0x4ca: c377cf62, 0x578: b3464796}}
    run: hl.lhp [t#2, u#4<<18], ->s4, x1; hl.lhp [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x46b3, s5: 0x77c3, x1: 0xffffffffffff9647, x2: 0x62cf}
  - name: turns 27 to 28
    given: {t: [24, -5, -11, 0x9f7], u: [0xffffff8000000bb4], memory: {0x634: a998935b, 0x9f2: af456770}}
    run: hl.lhp [t#4, t#2.sw], ->s6, x3; hl.lhp [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x5b93, s6: 0x45af, s7: 0xffffffffffff98a9, x3: 0x7067}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -10], u: [10, 0x2871e, 0xfffffffffec00696], memory: {0x696: 6bf489fe, 0x71e: 2de50dfe}}
    run: hl.lhp [u#2, t#4<<14], ->s8, a0; hl.lhp [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0xfffffffffffffe0d, a1: 0xfffffffffffffe89, s8: 0xffffffffffffe52d, x0: 0xfffffffffffff46b}
  - name: turns 31
    given: {u: [28, -5, 30, 0x50000986], memory: {0x986: 19b983b6}}
    run: hl.lhp [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xffffffffffffb683, x1: 0xffffffffffffb919}
