id: AVS-SCALAR-HL-LHUP-0590-001
summary: HL.LHUP in 0.59.0
instruction: HL.LHUP
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x49c, a1: 6, a2: -91, a3: -91, memory: {0x496: 65c5e711}}
    run: 0x06315209281e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xfffffff80000081e, a0: 0xffffffffffffe7c0, a1: 0x409ec, a2: 0x50009a8, a3: 0x800000028000046c, a5: -1, a6: 8, a7: -2, ra: -5, s0: -5, memory: {0x46c: b7313568, 0x7c0: 914163e2, 0x816: 89488fae, 0x9a8: 0ba1ad5e, 0x9ec: 11fb05d5}}
    run: |
      hl.lhup [sp, a5.uw<<3], ->s2, s8
      hl.lhup [a0, a6<<10], ->s3, x0
      hl.lhup [a1, a7<<17], ->s4, x1
      hl.lhup [a2, ra.sw<<24], ->s5, x2
      hl.lhup [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x4889, s3: 0x4191, s4: 0xfb11, s5: 0xa10b, s6: 0x31b7, s8: 0xae8f, x0: 0xe263, x1: 0xd505, x2: 0x5ead, x3: 0x6835}
  - name: turns 5 to 9
    given: {a4: 0x4b2, a5: 0x14822, a6: 0xffffffffffa0096e, a7: 0xf80000000800078c, ra: 0x9f6, s1: 2, s2: -10, s3: 6, s4: -1, s5: -14, memory: {0x532: 41e7bbfd, 0x78c: 0782c7b5, 0x822: 853c81eb, 0x96e: 5fd2613f, 0x9be: 697fff25}}
    run: |
      hl.lhup [a4, s1<<6], ->s7, sp
      hl.lhup [a5, s2<<13], ->s8, a0
      hl.lhup [a6, s3.sw<<20], ->x0, a1
      hl.lhup [a7, s4.uw<<27], ->x1, a2
      hl.lhup [ra, s5<<2], ->x2, a3
    expect: {sp: 0xfdbb, a0: 0xeb81, a1: 0x3f61, a2: 0xb5c7, a3: 0x25ff, s7: 0xe741, s8: 0x3c85, x0: 0xd25f, x1: 0x8207, x2: 0x7f69}
  - name: turns 10 to 14
    given: {s0: 0xa5e, s1: 0xfffffffffffa046a, s2: 0xff80000007800a92, s3: 0x3000007c8, s4: 0xa4a, s6: -3, s7: 6, s8: -15, x0: -12, x1: -15, memory: {0x45e: a9bee525, 0x46a: 1b2525c5, 0x7c8: db4a2f66, 0x86a: 0b5f0fa0, 0xa92: f536fbe9}}
    run: |
      hl.lhup [s0, s6<<9], ->x3, a4
      hl.lhup [s1, s7.sw<<16], ->sp, a5
      hl.lhup [s2, s8.uw<<23], ->a0, a6
      hl.lhup [s3, x0<<30], ->a1, a7
      hl.lhup [s4, x1<<5], ->a2, ra
    expect: {sp: 0x251b, a0: 0x36f5, a1: 0x4adb, a2: 0x5f0b, a4: 0x25e5, a5: 0xc525, a6: 0xe9fb, a7: 0x662f, ra: 0xa00f, x3: 0xbea9}
  - name: turns 15 to 19
    given: {sp: 9, a0: 12, a1: -3, s5: 0xffffffffffff6534, s6: 0xffffffffff9006e2, s7: 0xffffffffdc000866, s8: 0x448, x0: 0x8a4, x2: 10, x3: 14, memory: {0x460: 2d56b543, 0x534: a7c1d150, 0x5a4: f5ed0b2d, 0x6e2: 37978d3c, 0x866: 7341b3a1}}
    run: |
      hl.lhup [s5, x2.sw<<12], ->a3, s0
      hl.lhup [s6, x3.uw<<19], ->a4, s1
      hl.lhup [s7, sp<<26], ->a5, s2
      hl.lhup [s8, a0<<1], ->a6, s3
      hl.lhup [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xc1a7, a4: 0x9737, a5: 0x4173, a6: 0x562d, a7: 0xedf5, s0: 0x50d1, s1: 0x3c8d, s2: 0xa1b3, s3: 0x43b5, s4: 0x2d0b}
  - name: turns 20 to 24
    given: {sp: 0x9e4, a2: 7, a3: 7, a4: -5, a5: -7, x1: 0xfffffffffffc8558, x2: 0xfffffffffe400750, x3: 0xa000069a, t: [0xfffff80000000d08], u: [28, 29, -1], memory: {0x508: f7064d9a, 0x558: 1508a3f6, 0x69a: ddfd75e0, 0x750: 7d0387fc, 0x974: db16c7f9}}
    run: |
      hl.lhup [x1, a2.uw<<15], ->ra, s5
      hl.lhup [x2, a3<<22], ->s0, s6
      hl.lhup [x3, a4<<29], ->s1, s7
      hl.lhup [sp, a5.sw<<4], ->s2, s8
      hl.lhup [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0x815, s0: 0x37d, s1: 0xfddd, s2: 0x16db, s3: 0x6f7, s5: 0xf6a3, s6: 0xfc87, s7: 0xe075, s8: 0xf9c7, x0: 0x9a4d}
  - name: turns 25 to 26
    given: {t: [2, 0xffffffffffd40ada, 0xfffffffffc00079e], u: [28, 29, 30, 11], memory: {0x79e: eb17e511, 0xada: 87a57550}}
    run: hl.lhup [t#2, u#4<<18], ->s4, x1; hl.lhup [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0xa587, s5: 0x17eb, x1: 0x5075, x2: 0x11e5}
  - name: turns 27 to 28
    given: {t: [24, 12, 9, 0x892], u: [0x500], memory: {0x89e: cd40bf87, 0x980: e507ef14}}
    run: hl.lhup [t#4, t#2.sw], ->s6, x3; hl.lhup [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x14ef, s6: 0x40cd, s7: 0x7e5, x3: 0x87bf}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -1], u: [-15, 0x47f8, 0x1e009dc], memory: {0x7f8: ddb0a31d, 0x9dc: 337c9574}}
    run: hl.lhup [u#2, t#4<<14], ->s8, a0; hl.lhup [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x1da3, a1: 0x7495, s8: 0xb0dd, x0: 0x7c33}
  - name: turns 31
    given: {u: [28, -7, 30, 0x70000a1a], memory: {0xa1a: 9959815d}}
    run: hl.lhup [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x5d81, x1: 0x5999}
