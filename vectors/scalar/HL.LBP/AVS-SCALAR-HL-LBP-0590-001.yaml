id: AVS-SCALAR-HL-LBP-0590-001
summary: HL.LBP in 0.59.0
instruction: HL.LBP
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x4f4, a1: -14, a2: -91, a3: -91, memory: {0x502: 0f75}}
    run: 0x06310209281e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x47d, a0: 0xffffffffffffd96f, a1: 0xffffffffffe208da, a2: 0x5000564, a3: 0x8000000580000750, a5: 13, a6: 11, a7: 15, ra: -5, s0: -11, memory: {0x4e5: 9f89, 0x564: a759, 0x56f: ff05, 0x750: 91ad, 0x8da: 578b}}
    run: |
      hl.lbp [sp, a5.uw<<3], ->s2, s8
      hl.lbp [a0, a6<<10], ->s3, x0
      hl.lbp [a1, a7<<17], ->s4, x1
      hl.lbp [a2, ra.sw<<24], ->s5, x2
      hl.lbp [a3, s0.uw<<31], ->s6, x3
    expect: {s2: -97, s3: -1, s4: 87, s5: -89, s6: -111, s8: -119, x0: 5, x1: -117, x2: 89, x3: -83}
  - name: turns 5 to 9
    given: {a4: 0xa4a, a5: 0x14460, a6: 0xffffffffff100a33, a7: 0xfffffffff8000a05, ra: 0x7ca, s1: -5, s2: -10, s3: 15, s4: 1, s5: 5, memory: {0x460: e94d, 0x7de: 31b1, 0x90a: 91d7, 0xa05: 8ff9, 0xa33: 77c3}}
    run: hl.lbp [a4, s1<<6], ->s7, sp; hl.lbp [a5, s2<<13], ->s8, a0; hl.lbp [a6, s3.sw<<20], ->x0, a1; hl.lbp [a7, s4.uw<<27], ->x1, a2; hl.lbp [ra, s5<<2], ->x2, a3
    expect: {sp: -41, a0: 77, a1: -61, a2: -7, a3: -79, s7: -111, s8: -23, x0: 119, x1: -113, x2: 49}
  - name: turns 10 to 14
    given: {s0: 0xf44, s1: 0x60997, s2: 0xfffffffffd8007b8, s3: 0x140000709, s4: 0x39d, s6: -3, s7: -6, s8: 5, x0: -5, x1: 15, memory: {0x57d: 3b01, 0x709: bff1, 0x7b8: 995d, 0x944: 9335, 0x997: 3533}}
    run: hl.lbp [s0, s6<<9], ->x3, a4; hl.lbp [s1, s7.sw<<16], ->sp, a5; hl.lbp [s2, s8.uw<<23], ->a0, a6; hl.lbp [s3, x0<<30], ->a1, a7; hl.lbp [s4, x1<<5], ->a2, ra
    expect: {sp: 53, a0: -103, a1: -65, a2: 59, a4: 53, a5: 51, a6: 93, a7: -15, ra: 1, x3: -109}
  - name: turns 15 to 19
    given: {sp: -9, a0: -10, a1: -10, s5: 0x16e2, s6: 0xfff80000005008b4, s7: 0x240004ba, s8: 0x57a, x0: 0x127c, x2: -1, x3: -10, memory: {0x4ba: a587, 0x566: df33, 0x6e2: c553, 0x87c: f585, 0x8b4: 71c9}}
    run: hl.lbp [s5, x2.sw<<12], ->a3, s0; hl.lbp [s6, x3.uw<<19], ->a4, s1; hl.lbp [s7, sp<<26], ->a5, s2; hl.lbp [s8, a0<<1], ->a6, s3; hl.lbp [x0, a1.sw<<8], ->a7, s4
    expect: {a3: -59, a4: 113, a5: -91, a6: -33, a7: -11, s0: 83, s1: -55, s2: -121, s3: 51, s4: -123}
  - name: turns 20 to 24
    given: {sp: 0x6f1, a2: 11, a3: -4, a4: -6, a5: -11, x1: 0xfffffffffffa845a, x2: 0x10007f2, x3: 0xc00004ac, t: [0xffffffffffffe744], u: [28, 29, 4], memory: {0x45a: d7d9, 0x4ac: d78f, 0x641: d9cf, 0x744: 7d51, 0x7f2: 1d49}}
    run: |
      hl.lbp [x1, a2.uw<<15], ->ra, s5
      hl.lbp [x2, a3<<22], ->s0, s6
      hl.lbp [x3, a4<<29], ->s1, s7
      hl.lbp [sp, a5.sw<<4], ->s2, s8
      hl.lbp [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: -41, s0: 29, s1: -41, s2: -39, s3: 125, s5: -39, s6: 73, s7: -113, s8: -49, x0: 81}
  - name: turns 25 to 26
    given: {t: [-2, 0x100489, 0x4000610], u: [28, 29, 30, -4], memory: {0x489: d16f, 0x610: 6f39}}
    run: hl.lbp [t#2, u#4<<18], ->s4, x1; hl.lbp [t#3, t#1<<25], ->s5, x2
    expect: {s4: -47, s5: 111, x1: 111, x2: 57}
  - name: turns 27 to 28
    given: {t: [24, 13, -9, 0x5f4], u: [0xffffff8000000ef6], memory: {0x601: cb63, 0xa76: bdc9}}
    run: hl.lbp [t#4, t#2.sw], ->s6, x3; hl.lbp [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: -55, s6: -53, s7: -67, x3: 99}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 11], u: [15, 0xfffffffffffd45c5, 0xfffffffffe200a2e], memory: {0x5c5: 5351, 0xa2e: 8ff5}}
    run: hl.lbp [u#2, t#4<<14], ->s8, a0; hl.lbp [u#3, u#1<<21], ->x0, a1
    expect: {a0: 81, a1: -11, s8: 83, x0: -113}
  - name: turns 31
    given: {u: [28, -10, 30, 0xa000051c], memory: {0x51c: 093d}}
    run: hl.lbp [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 61, x1: 9}
