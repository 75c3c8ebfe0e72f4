id: AVS-SCALAR-HL-SB-PO-0590-001
summary: HL.SB.PO in 0.59.0
instruction: HL.SB.PO
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x8d27681b3be68767, a1: 0x79f, a2: 1, a3: -91, memory: {0x79f: 95}}
    run: 0x16418049283e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xa4c0b8d8be895b00, a0: 0xb3c9afd5f42569b9, a1: 0xd0208bdf280fb639, a2: 0xcc56c82e640d9699, a3: 0x9435c2a3271ec066, a5: 0x93e, a6: 0x60f, a7: 0x5ce, ra: 0x4cb, s0: 0x715, s2: -13, s3: -12, s4: -13, s5: -2, s6: -6, memory: {0x4cb: 91, 0x5ce: 1d, 0x60f: d9, 0x715: 83, 0x93e: ad}}
    run: hl.sb.po sp, [a5, s2], ->s8; hl.sb.po a0, [a6, s3.uw], ->x0; hl.sb.po a1, [a7, s4.sw], ->x1; hl.sb.po a2, [ra, s5], ->x2; hl.sb.po a3, [s0, s6], ->x3
    expect: {s8: 0x931, x0: 0x100000603, x1: 0x5c1, x2: 0x4c9, x3: 0x70f, memory: {0x4cb: 99, 0x5ce: 39, 0x60f: b9, 0x715: 66, 0x93e: 00}}
  - name: turns 5 to 9
    given: {a4: 0x58ac2a168f86324, a5: 0x6b322eb7a4c91010, a6: 0x2eae1e6df94bd151, a7: 0x3fe9de83a943978d, ra: 0x845c4d542ce86763, s1: 0x66b, s2: 0x8df, s3: 0xa6f, s4: 0x9f9, s5: 0x751, s7: -8, s8: 7, x0: 3, x1: 4, x2: -6, memory: {0x66b: 35, 0x751: 45, 0x8df: cf, 0x9f9: 9f, 0xa6f: 87}}
    run: hl.sb.po a4, [s1, s7.uw], ->sp; hl.sb.po a5, [s2, s8.sw], ->a0; hl.sb.po a6, [s3, x0], ->a1; hl.sb.po a7, [s4, x1], ->a2; hl.sb.po ra, [s5, x2.uw], ->a3
    expect: {sp: 0x100000663, a0: 0x8e6, a1: 0xa72, a2: 0x9fd, a3: 0x10000074b, memory: {0x66b: 24, 0x751: 63, 0x8df: 10, 0x9f9: 8d, 0xa6f: 51}}
  - name: turns 10 to 14
    given: {sp: 4, a0: 7, a1: 12, a2: -14, s0: 0x9dab44067fc43a6d, s1: 0xec692e2e7f3c7b0, s2: 0xd287b46779ca0deb, s3: 0xdd9e5957a34cbb85, s4: 0x8a41d865fc1befd0, s6: 0x859, s7: 0x66e, s8: 0x5c5, x0: 0x80f, x1: 0x935, x3: -15, memory: {0x5c5: 99, 0x66e: c1, 0x80f: db, 0x859: 43, 0x935: bb}}
    run: hl.sb.po s0, [s6, x3.sw], ->a4; hl.sb.po s1, [s7, sp], ->a5; hl.sb.po s2, [s8, a0], ->a6; hl.sb.po s3, [x0, a1.uw], ->a7; hl.sb.po s4, [x1, a2.sw], ->ra
    expect: {a4: 0x84a, a5: 0x672, a6: 0x5cc, a7: 0x81b, ra: 0x927, memory: {0x5c5: eb, 0x66e: b0, 0x80f: 85, 0x859: 6d, 0x935: d0}}
  - name: turns 15 to 19
    given: {sp: 0x914, a0: 0x827, a1: 0x4ff, a3: 13, a4: -3, a5: 6, a6: 14, a7: 3, s5: 0x8fc411aaaf3fb6b3, s6: 0xf7da508017c99d4b, s7: 0x39924d2495ca5824, s8: 0x82be6fcd99de0310, x0: 0xf4e313251be73543, x2: 0xa35, x3: 0xaf5, memory: {0x4ff: 87, 0x827: 67, 0x914: e7, 0xa35: 13, 0xaf5: bf}}
    run: hl.sb.po s5, [x2, a3], ->s0; hl.sb.po s6, [x3, a4], ->s1; hl.sb.po s7, [sp, a5.uw], ->s2; hl.sb.po s8, [a0, a6.sw], ->s3; hl.sb.po x0, [a1, a7], ->s4
    expect: {s0: 0xa42, s1: 0xaf2, s2: 0x91a, s3: 0x835, s4: 0x502, memory: {0x4ff: 43, 0x827: 10, 0x914: 24, 0xa35: b3, 0xaf5: 4b}}
  - name: turns 20 to 24
    given: {sp: 0x48a308e6178902cb, a2: 0x607, a3: 0x7b1, a4: 0x654, a5: 0x568, ra: -2, s0: 2, s1: -7, s2: -11, x1: 0xf00df2427c6999f0, x2: 0x71d6e8c344436c5d, x3: 0xd6449b6ef63dd91a, t: [0xa19c4e54e2daee70], u: [28, 6, 0x4c6], memory: {0x4c6: 7b, 0x568: 8f, 0x607: f7, 0x654: cf, 0x7b1: 2b}}
    run: hl.sb.po x1, [a2, ra], ->s5; hl.sb.po x2, [a3, s0.uw], ->s6; hl.sb.po x3, [a4, s1.sw], ->s7; hl.sb.po sp, [a5, s2], ->s8; hl.sb.po t#1, [u#3, u#2], ->x0
    expect: {s5: 0x605, s6: 0x7b3, s7: 0x64d, s8: 0x55d, x0: 0x4cc, memory: {0x4c6: 70, 0x568: cb, 0x607: f0, 0x654: 1a, 0x7b1: 5d}}
  - name: turns 25
    given: {t: [24, 0xd064a994eabdeeff], u: [28, 29, 3, 0x78d], memory: {0x78d: 01}}
    run: hl.sb.po t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0x790, memory: {0x78d: ff}}
  - name: turns 26
    given: {t: [0xa2a, 25, 0x3cea630b57f9f9c9], u: [28, 29, 30, -14], memory: {0xa2a: 8f}}
    run: hl.sb.po t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0xa1c, memory: {0xa2a: c9}}
  - name: turns 27
    given: {t: [-9, 0xa23, 26, 0x73d15c7476fa57cd], memory: {0xa23: f1}}
    run: hl.sb.po t#4, [t#2, t#1], ->x3
    expect: {x3: 0xa1a, memory: {0xa23: cd}}
  - name: turns 28
    given: {t: [24, -15, 0x93c], u: [0xdb871ffca419766e], memory: {0x93c: 9b}}
    run: hl.sb.po u#1, [t#3, t#2], ->sp
    expect: {sp: 0x92d, memory: {0x93c: 6e}}
  - name: turns 29
    given: {t: [24, 25, -12, 0x988], u: [28, 0xdd6549de3c639d7d], memory: {0x988: 45}}
    run: hl.sb.po u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0x10000097c, memory: {0x988: 7d}}
  - name: turns 30
    given: {t: [24, 25, 26, -13], u: [0x6af, 29, 0x51a313da22446174], memory: {0x6af: 79}}
    run: hl.sb.po u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0x6a2, memory: {0x6af: 74}}
  - name: turns 31
    given: {u: [-2, 0xae6, 30, 0x577f5534584d72d5], memory: {0xae6: f7}}
    run: hl.sb.po u#4, [u#2, u#1], ->a2
    expect: {a2: 0xae4, memory: {0xae6: d5}}
