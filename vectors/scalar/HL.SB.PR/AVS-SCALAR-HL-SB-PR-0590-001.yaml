id: AVS-SCALAR-HL-SB-PR-0590-001
summary: HL.SB.PR in 0.59.0
instruction: HL.SB.PR
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xc0fd57451a4e48fb, a1: 0x593, a2: -10, a3: -91, memory: {0x59d: 9d}}
    run: 0x16418049282e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xc01527631c2775ac, a0: 0xbd35f49646313776, a1: 0xcb5ffdd82c86a754, a2: 0x3fd2e99374ea3f17, a3: 0xaed5c66e5f2b1e5d, a5: 0x98a, a6: 0x660, a7: 0x6f9, ra: 0x85a, s0: 0xab4, s2: -1, s3: 8, s4: -4, s5: 10, s6: -9, memory: {0x668: 57, 0x6f5: c7, 0x864: 6f, 0x989: dd, 0xaab: 9f}}
    run: hl.sb.pr sp, [a5, s2], ->s8; hl.sb.pr a0, [a6, s3.uw], ->x0; hl.sb.pr a1, [a7, s4.sw], ->x1; hl.sb.pr a2, [ra, s5], ->x2; hl.sb.pr a3, [s0, s6], ->x3
    expect: {s8: 0x989, x0: 0x668, x1: 0x6f5, x2: 0x864, x3: 0xaab, memory: {0x668: 76, 0x6f5: 54, 0x864: 17, 0x989: ac, 0xaab: 5d}}
  - name: turns 5 to 9
    given: {a4: 0x400fc75b4e096485, a5: 0xd1e5b5b50f60f7e5, a6: 0xfed9a590120650c1, a7: 0xbb2e0ebf9214fa27, ra: 0xaf483f2818f1d16d, s1: 0xffffffff00000991, s2: 0x482, s3: 0x6af, s4: 0x576, s5: 0x97e, s7: -15, s8: -8, x0: 4, x1: -2, x2: 3, memory: {0x47a: 59, 0x574: 85, 0x6b3: 2b, 0x981: f1df}}
    run: hl.sb.pr a4, [s1, s7.uw], ->sp; hl.sb.pr a5, [s2, s8.sw], ->a0; hl.sb.pr a6, [s3, x0], ->a1; hl.sb.pr a7, [s4, x1], ->a2; hl.sb.pr ra, [s5, x2.uw], ->a3
    expect: {sp: 0x982, a0: 0x47a, a1: 0x6b3, a2: 0x574, a3: 0x981, memory: {0x47a: e5, 0x574: 27, 0x6b3: c1, 0x981: 6d85}}
  - name: turns 10 to 14
    given: {sp: 11, a0: -10, a1: 8, a2: 10, s0: 0xc4a8c3b6d9a16d4e, s1: 0x7aa15597bf5c8c53, s2: 0x78dec6fe78f31003, s3: 0x54e2f98e05528820, s4: 0x863ae7097087614a, s6: 0xad5, s7: 0x5f6, s8: 0x51e, x0: 0x7aa, x1: 0x707, x3: 1, memory: {0x514: 5f, 0x601: 3d, 0x711: 97, 0x7b2: 35, 0xad6: b3}}
    run: hl.sb.pr s0, [s6, x3.sw], ->a4; hl.sb.pr s1, [s7, sp], ->a5; hl.sb.pr s2, [s8, a0], ->a6; hl.sb.pr s3, [x0, a1.uw], ->a7; hl.sb.pr s4, [x1, a2.sw], ->ra
    expect: {a4: 0xad6, a5: 0x601, a6: 0x514, a7: 0x7b2, ra: 0x711, memory: {0x514: 03, 0x601: 53, 0x711: 4a, 0x7b2: 20, 0xad6: 4e}}
  - name: turns 15 to 19
    given: {sp: 0xffffffff00000b02, a0: 0x814, a1: 0x85d, a3: 12, a4: 5, a5: -7, a6: 15, a7: -4, s5: 0x3c977c06ac588b35, s6: 0xe67cefdccca8b15, s7: 0x121bc069926c5501, s8: 0x3d43534f81c15ef2, x0: 0xe186016857cf477e, x2: 0x699, x3: 0x73e, memory: {0x6a5: 9d, 0x743: a3, 0x823: 11, 0x859: 5b, 0xafb: 8d}}
    run: hl.sb.pr s5, [x2, a3], ->s0; hl.sb.pr s6, [x3, a4], ->s1; hl.sb.pr s7, [sp, a5.uw], ->s2; hl.sb.pr s8, [a0, a6.sw], ->s3; hl.sb.pr x0, [a1, a7], ->s4
    expect: {s0: 0x6a5, s1: 0x743, s2: 0xafb, s3: 0x823, s4: 0x859, memory: {0x6a5: 35, 0x743: 15, 0x823: f2, 0x859: 7e, 0xafb: 01}}
  - name: turns 20 to 24
    given: {sp: 0x522d9ebc1ee3e244, a2: 0x82a, a3: 0xacb, a4: 0x4b0, a5: 0x7d0, ra: 15, s0: 4, s1: -3, s2: 7, x1: 0x617d6562150aa67e, x2: 0xe5eb3ee6c1fae2ea, x3: 0x583a524e17bb4965, t: [0x9b7ecd45a9c7fc82], u: [28, -7, 0xa98], memory: {0x4ad: 05, 0x7d7: cd, 0x839: db, 0xa91: 9b, 0xacf: 21}}
    run: hl.sb.pr x1, [a2, ra], ->s5; hl.sb.pr x2, [a3, s0.uw], ->s6; hl.sb.pr x3, [a4, s1.sw], ->s7; hl.sb.pr sp, [a5, s2], ->s8; hl.sb.pr t#1, [u#3, u#2], ->x0
    expect: {s5: 0x839, s6: 0xacf, s7: 0x4ad, s8: 0x7d7, x0: 0xa91, memory: {0x4ad: 65, 0x7d7: 44, 0x839: 7e, 0xa91: 82, 0xacf: ea}}
  - name: turns 25
    given: {t: [24, 0xb11be4acca22b82e], u: [28, 29, -7, 0xffffffff00000902], memory: {0x8fb: d1}}
    run: hl.sb.pr t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0x8fb, memory: {0x8fb: 2e}}
  - name: turns 26
    given: {t: [0x9db, 25, 0x819f429c0123c52f], u: [28, 29, 30, 14], memory: {0x9e9: b9}}
    run: hl.sb.pr t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0x9e9, memory: {0x9e9: 2f}}
  - name: turns 27
    given: {t: [-13, 0x734, 26, 0xa0501c20e869acbc], memory: {0x727: af}}
    run: hl.sb.pr t#4, [t#2, t#1], ->x3
    expect: {x3: 0x727, memory: {0x727: bc}}
  - name: turns 28
    given: {t: [24, -8, 0x8b5], u: [0xbe39a82c127cf6bd], memory: {0x8ad: d9}}
    run: hl.sb.pr u#1, [t#3, t#2], ->sp
    expect: {sp: 0x8ad, memory: {0x8ad: bd}}
  - name: turns 29
    given: {t: [24, 25, 1, 0x714], u: [28, 0x73ebacfc66691471], memory: {0x715: ef}}
    run: hl.sb.pr u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0x715, memory: {0x715: 71}}
  - name: turns 30
    given: {t: [24, 25, 26, 12], u: [0xa63, 29, 0x1553453b1db8194f], memory: {0xa6f: 87}}
    run: hl.sb.pr u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0xa6f, memory: {0xa6f: 4f}}
  - name: turns 31
    given: {u: [1, 0x527, 30, 0x63e1b53296e91e1f], memory: {0x528: 01}}
    run: hl.sb.pr u#4, [u#2, u#1], ->a2
    expect: {a2: 0x528, memory: {0x528: 1f}}
