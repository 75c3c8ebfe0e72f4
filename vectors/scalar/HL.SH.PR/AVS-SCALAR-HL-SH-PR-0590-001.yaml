id: AVS-SCALAR-HL-SH-PR-0590-001
summary: HL.SH.PR in 0.59.0
instruction: HL.SH.PR
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x3abd87be987d069b, a1: 0x8de, a2: 7, a3: -91, memory: {0x8d0: ef11}}
    run: 0x16419049282e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x1c8841685811494b, a0: 0x9d186343b722a958, a1: 0xbfce84a16afed00, a2: 0x7942eaf78c719788, a3: 0xc4ac0b189d57035c, a5: 0x658, a6: 0xfffffffe000004b8, a7: 0x8d4, ra: 0xaa0, s0: 0xa32, s2: -11, s3: -12, s4: 3, s5: 2, s6: 7, memory: {0x4a0: c94d, 0x642: 8fcd, 0x8da: bdd8, 0xa40: 5351, 0xaa4: 4521}}
    run: |
      hl.sh.pr sp, [a5, s2<<1], ->s8
      hl.sh.pr a0, [a6, s3.uw<<1], ->x0
      hl.sh.pr a1, [a7, s4.sw<<1], ->x1
      hl.sh.pr a2, [ra, s5<<1], ->x2
      hl.sh.pr a3, [s0, s6<<1], ->x3
    expect: {s8: 0x642, x0: 0x4a0, x1: 0x8da, x2: 0xaa4, x3: 0xa40, memory: {0x4a0: 58a9, 0x642: 4b49, 0x8da: 00ed, 0xa40: 5c03, 0xaa4: 8897}}
  - name: turns 5 to 9
    given: {a4: 0xfaf25365c4d2ed2b, a5: 0x3e6cf9daa7bfb838, a6: 0x8adec737c5d94cf5, a7: 0x47bf551c14780972, ra: 0x9f2d100051bb81bf, s1: 0x9c2, s2: 0x9c4, s3: 0x85c, s4: 0x8b0, s5: 0xfffffffe0000074a, s7: 4, s8: -13, x0: -7, x1: 14, x2: -12, memory: {0x732: 631a, 0x84e: c7c7, 0x8cc: 3561, 0x9aa: 67c5, 0x9ca: 8d87}}
    run: |
      hl.sh.pr a4, [s1, s7.uw<<1], ->sp
      hl.sh.pr a5, [s2, s8.sw<<1], ->a0
      hl.sh.pr a6, [s3, x0<<1], ->a1
      hl.sh.pr a7, [s4, x1<<1], ->a2
      hl.sh.pr ra, [s5, x2.uw<<1], ->a3
    expect: {sp: 0x9ca, a0: 0x9aa, a1: 0x84e, a2: 0x8cc, a3: 0x732, memory: {0x732: bf81, 0x84e: f54c, 0x8cc: 7209, 0x9aa: 38b8, 0x9ca: 2bed}}
  - name: turns 10 to 14
    given: {sp: 5, a0: -8, a1: 7, a2: -9, s0: 0xf21abd19ad5d6061, s1: 0x59bfcb00dcca36fa, s2: 0xb054d7d8057e8049, s3: 0x1a62a97bfc508f91, s4: 0xe55d0535c12cc0a8, s6: 0x626, s7: 0x622, s8: 0x6e4, x0: 0x804, x1: 0x59e, x3: -5, memory: {0x58c: a38b, 0x61c: bd3b, 0x62c: 35fb, 0x6d4: 0126, 0x812: 6368}}
    run: |
      hl.sh.pr s0, [s6, x3.sw<<1], ->a4
      hl.sh.pr s1, [s7, sp<<1], ->a5
      hl.sh.pr s2, [s8, a0<<1], ->a6
      hl.sh.pr s3, [x0, a1.uw<<1], ->a7
      hl.sh.pr s4, [x1, a2.sw<<1], ->ra
    expect: {a4: 0x61c, a5: 0x62c, a6: 0x6d4, a7: 0x812, ra: 0x58c, memory: {0x58c: a8c0, 0x61c: 6160, 0x62c: fa36, 0x6d4: 4980, 0x812: 918f}}
  - name: turns 15 to 19
    given: {sp: 0xfffffffe0000086a, a0: 0xa46, a1: 0x5c6, a3: 5, a4: -13, a5: -5, a6: 3, a7: 5, s5: 0xca4b73c43dcd80d4, s6: 0xaec4e27f86440f99, s7: 0x336bd7da21e1bf09, s8: 0x2032faa9626ded53, x0: 0x56b3003e1e1fcecb, x2: 0x920, x3: 0x938, memory: {0x5d0: 27d1, 0x860: d387, 0x91e: 7944, 0x92a: 8962, 0xa4c: 6db4}}
    run: |
      hl.sh.pr s5, [x2, a3<<1], ->s0
      hl.sh.pr s6, [x3, a4<<1], ->s1
      hl.sh.pr s7, [sp, a5.uw<<1], ->s2
      hl.sh.pr s8, [a0, a6.sw<<1], ->s3
      hl.sh.pr x0, [a1, a7<<1], ->s4
    expect: {s0: 0x92a, s1: 0x91e, s2: 0x860, s3: 0xa4c, s4: 0x5d0, memory: {0x5d0: cbce, 0x860: 09bf, 0x91e: 990f, 0x92a: d480, 0xa4c: 53ed}}
  - name: turns 20 to 24
    given: {sp: 0xf4186b37ef29b12d, a2: 0xad0, a3: 0x62a, a4: 0x684, a5: 0x84e, ra: 14, s0: 5, s1: 2, s2: -15, x1: 0x4aae76ce299a32a, x2: 0x230330d60feb10f7, x3: 0x5cee1634edfec76a, t: [0xf7cad41baf7730a7], u: [28, 3, 0x8e8], memory: {0x634: 638c, 0x688: 8f26, 0x830: 7fac, 0x8ee: 99f0, 0xaec: eb01}}
    run: |
      hl.sh.pr x1, [a2, ra<<1], ->s5
      hl.sh.pr x2, [a3, s0.uw<<1], ->s6
      hl.sh.pr x3, [a4, s1.sw<<1], ->s7
      hl.sh.pr sp, [a5, s2<<1], ->s8
      hl.sh.pr t#1, [u#3, u#2<<1], ->x0
    expect: {s5: 0xaec, s6: 0x634, s7: 0x688, s8: 0x830, x0: 0x8ee, memory: {0x634: f710, 0x688: 6ac7, 0x830: 2db1, 0x8ee: a730, 0xaec: 2aa3}}
  - name: turns 25
    given: {t: [24, 0x2c1ac0b1f0e6567e], u: [28, 29, -15, 0xfffffffe00000546], memory: {0x528: ebd6}}
    run: hl.sh.pr t#2, [u#4, u#3.uw<<1], ->x1
    expect: {x1: 0x528, memory: {0x528: 7e56}}
  - name: turns 26
    given: {t: [0x596, 25, 0x4a9a7eb356dd9570], u: [28, 29, 30, -3], memory: {0x590: 2fa3}}
    run: hl.sh.pr t#3, [t#1, u#4.sw<<1], ->x2
    expect: {x2: 0x590, memory: {0x590: 7095}}
  - name: turns 27
    given: {t: [14, 0x6b6, 26, 0x735fffd18d631992], memory: {0x6d2: 2d4f}}
    run: hl.sh.pr t#4, [t#2, t#1<<1], ->x3
    expect: {x3: 0x6d2, memory: {0x6d2: 9219}}
  - name: turns 28
    given: {t: [24, -10, 0x4fc], u: [0xabb8117fd151917f], memory: {0x4e8: 372c}}
    run: hl.sh.pr u#1, [t#3, t#2<<1], ->sp
    expect: {sp: 0x4e8, memory: {0x4e8: 7f91}}
  - name: turns 29
    given: {t: [24, 25, 6, 0x8c8], u: [28, 0x8268ca9770bafa7f], memory: {0x8d4: 0de2}}
    run: hl.sh.pr u#2, [t#4, t#3.uw<<1], ->a0
    expect: {a0: 0x8d4, memory: {0x8d4: 7ffa}}
  - name: turns 30
    given: {t: [24, 25, 26, 11], u: [0x798, 29, 0x5a7c059ae34d6d03], memory: {0x7ae: 653f}}
    run: hl.sh.pr u#3, [u#1, t#4.sw<<1], ->a1
    expect: {a1: 0x7ae, memory: {0x7ae: 036d}}
  - name: turns 31
    given: {u: [-14, 0x8e6, 30, 0xeacbfc93eab674dd], memory: {0x8ca: db7f}}
    run: hl.sh.pr u#4, [u#2, u#1<<1], ->a2
    expect: {a2: 0x8ca, memory: {0x8ca: dd74}}
