id: AVS-SCALAR-HL-SH-UPO-0590-001
summary: HL.SH.UPO in 0.59.0
instruction: HL.SH.UPO
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x4fff3c00f9496ead, a1: 0x91c, a2: 2, a3: -91, memory: {0x91c: b152}}
    run: 0x1641d049283e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x1fd01cdc751cfbf2, a0: 0x9435eef05ea00ee, a1: 0xf11247edb43b9913, a2: 0x2cddaa5ee9f372fa, a3: 0xd5f75f5aec9d7c2b, a5: 0x500, a6: 0x62e, a7: 0x746, ra: 0x5a0, s0: 0x748, s2: -5, s3: -1, s4: 13, s5: 3, s6: 3, memory: {0x500: e3ba, 0x5a0: cf97, 0x62e: f916, 0x746: 93e115a2}}
    run: hl.sh.upo sp, [a5, s2], ->s8; hl.sh.upo a0, [a6, s3.uw], ->x0; hl.sh.upo a1, [a7, s4.sw], ->x1; hl.sh.upo a2, [ra, s5], ->x2; hl.sh.upo a3, [s0, s6], ->x3
    expect: {s8: 0x4fb, x0: 0x10000062d, x1: 0x753, x2: 0x5a3, x3: 0x74b, memory: {0x500: f2fb, 0x5a0: fa72, 0x62e: ee00, 0x746: 13992b7c}}
  - name: turns 5 to 9
    given: {a4: 0x1072203dcf536cd6, a5: 0xe86eca113b54dcd1, a6: 0xf288bc92e647b287, a7: 0xe0b521851120437, ra: 0xbd0f091c072f9b49, s1: 0x7c8, s2: 0x450, s3: 0x842, s4: 0xaf8, s5: 0x758, s7: 4, s8: 12, x0: -2, x1: 3, x2: 14, memory: {0x450: 354b, 0x758: f98e, 0x7c8: 613a, 0x842: 4b9e, 0xaf8: cba0}}
    run: hl.sh.upo a4, [s1, s7.uw], ->sp; hl.sh.upo a5, [s2, s8.sw], ->a0; hl.sh.upo a6, [s3, x0], ->a1; hl.sh.upo a7, [s4, x1], ->a2; hl.sh.upo ra, [s5, x2.uw], ->a3
    expect: {sp: 0x7cc, a0: 0x45c, a1: 0x840, a2: 0xafb, a3: 0x766, memory: {0x450: d1dc, 0x758: 499b, 0x7c8: d66c, 0x842: 87b2, 0xaf8: 3704}}
  - name: turns 10 to 14
    given: {sp: 13, a0: -11, a1: 4, a2: -8, s0: 0x6256e3b6ee795114, s1: 0xa21436bdc5f2ade5, s2: 0x87c311585d91491b, s3: 0x8fdb9de4b18787d9, s4: 0xa8df087db186f998, s6: 0x97c, s7: 0x906, s8: 0x560, x0: 0x870, x1: 0x9aa, x3: -14, memory: {0x560: 231f, 0x870: 0306, 0x906: 4b05, 0x97c: 0752, 0x9aa: 31b3}}
    run: hl.sh.upo s0, [s6, x3.sw], ->a4; hl.sh.upo s1, [s7, sp], ->a5; hl.sh.upo s2, [s8, a0], ->a6; hl.sh.upo s3, [x0, a1.uw], ->a7; hl.sh.upo s4, [x1, a2.sw], ->ra
    expect: {a4: 0x96e, a5: 0x913, a6: 0x555, a7: 0x874, ra: 0x9a2, memory: {0x560: 1b49, 0x870: d987, 0x906: e5ad, 0x97c: 1451, 0x9aa: 98f9}}
  - name: turns 15 to 19
    given: {sp: 0x54e, a0: 0x8be, a1: 0x7b2, a3: -15, a4: 13, a5: -9, a6: -7, a7: 2, s5: 0x6bce475e4bea80aa, s6: 0x35f0225ad14e2c4d, s7: 0x318553a19dd4d144, s8: 0x4d23b5cd189f53f9, x0: 0x75ff1e119e3a80d1, x2: 0x772, x3: 0x75c, memory: {0x54e: 0f93, 0x75c: bd84, 0x772: d773, 0x7b2: 0be5, 0x8be: e5e9}}
    run: hl.sh.upo s5, [x2, a3], ->s0; hl.sh.upo s6, [x3, a4], ->s1; hl.sh.upo s7, [sp, a5.uw], ->s2; hl.sh.upo s8, [a0, a6.sw], ->s3; hl.sh.upo x0, [a1, a7], ->s4
    expect: {s0: 0x763, s1: 0x769, s2: 0x100000545, s3: 0x8b7, s4: 0x7b4, memory: {0x54e: 44d1, 0x75c: 4d2c, 0x772: aa80, 0x7b2: d180, 0x8be: f953}}
  - name: turns 20 to 24
    given: {sp: 0xf206b0efb1b247f8, a2: 0x9fa, a3: 0x6c2, a4: 0x8f0, a5: 0x9a0, ra: 12, s0: 1, s1: 15, s2: -9, x1: 0x20da5e06c2c8ff8b, x2: 0xa548f44d20580aa0, x3: 0xeb27157c335f50e1, t: [0x35f046ee62b9f374], u: [28, -9, 0x52e], memory: {0x52e: 73e9, 0x6c2: e58d, 0x8f0: 5b43, 0x9a0: 1160, 0x9fa: 9b66}}
    run: hl.sh.upo x1, [a2, ra], ->s5; hl.sh.upo x2, [a3, s0.uw], ->s6; hl.sh.upo x3, [a4, s1.sw], ->s7; hl.sh.upo sp, [a5, s2], ->s8; hl.sh.upo t#1, [u#3, u#2], ->x0
    expect: {s5: 0xa06, s6: 0x6c3, s7: 0x8ff, s8: 0x997, x0: 0x525, memory: {0x52e: 74f3, 0x6c2: a00a, 0x8f0: e150, 0x9a0: f847, 0x9fa: 8bff}}
  - name: turns 25
    given: {t: [24, 0xf77629c083afe682], u: [28, 29, -2, 0x70a], memory: {0x70a: 7d7c}}
    run: hl.sh.upo t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0x100000708, memory: {0x70a: 82e6}}
  - name: turns 26
    given: {t: [0xa02, 25, 0xa0ac3307c1e0b40e], u: [28, 29, 30, 5], memory: {0xa02: 7399}}
    run: hl.sh.upo t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0xa07, memory: {0xa02: 0eb4}}
  - name: turns 27
    given: {t: [-13, 0x9b8, 26, 0x8e0412c7de339cbd], memory: {0x9b8: 3d5c}}
    run: hl.sh.upo t#4, [t#2, t#1], ->x3
    expect: {x3: 0x9ab, memory: {0x9b8: bd9c}}
  - name: turns 28
    given: {t: [24, 6, 0x5ea], u: [0x91f94dfd5ed9383a], memory: {0x5ea: 9f03}}
    run: hl.sh.upo u#1, [t#3, t#2], ->sp
    expect: {sp: 0x5f0, memory: {0x5ea: 3a38}}
  - name: turns 29
    given: {t: [24, 25, -1, 0x6ac], u: [28, 0xa3c3ad52bc075194], memory: {0x6ac: d7b4}}
    run: hl.sh.upo u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0x1000006ab, memory: {0x6ac: 9451}}
  - name: turns 30
    given: {t: [24, 25, 26, 11], u: [0x696, 29, 0x21b8711052a47e0c], memory: {0x696: 394a}}
    run: hl.sh.upo u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0x6a1, memory: {0x696: 0c7e}}
  - name: turns 31
    given: {u: [-9, 0x82e, 30, 0x7315f72ce01c33d2], memory: {0x82e: cff1}}
    run: hl.sh.upo u#4, [u#2, u#1], ->a2
    expect: {a2: 0x825, memory: {0x82e: d233}}
