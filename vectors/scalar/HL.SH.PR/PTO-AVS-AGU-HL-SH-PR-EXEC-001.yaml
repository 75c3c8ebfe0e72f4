id: PTO-AVS-AGU-HL-SH-PR-EXEC-001
summary: "HL.SH.PR: elements, lanes"
instruction: HL.SH.PR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sh.pr a0, [a1, a2<<1], ->a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x4385135764b8000, a1: 0x5ac, a2: 5, memory: {0x5b4: 53d3ff7fd8c6}}
    expect: {a3: 0x5b6, memory: {0x5b6: 0080}}
  - name: the largest
    given: {a0: 0xa7d1cc566af57fff, a1: 0x90e, a2: -3, memory: {0x906: b2bf0080106d}}
    expect: {a3: 0x908, memory: {0x908: ff7f}}
  - name: mixed bytes
    given: {a0: 0x3219f075b0e3d770, a1: 0xa42, a2: -15, memory: {0xa22: eb278f2886b5}}
    expect: {a3: 0xa24, memory: {0xa24: 70d7}}
  - name: their complement
    given: {a0: 0xc9e58f8a48b9288f, a1: 0x7f4, a2: -5, memory: {0x7e8: 484570d76160}}
    expect: {a3: 0x7ea, memory: {0x7ea: 8f28}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x1dbd3deaabbcd72d, a0: 0x61c, a1: -14, a3: 0x56c21f81471ce060, a4: 0x636, a5: -10, a7: 0x8459f8541ace5366, ra: 0x64c, s0: -4, s2: 0x885aee648780c6b1, s3: 0x654, s4: 9, s6: 0xe1648bbcb90c2b53, s7: 0x686, s8: 1, memory: {0x600: 4f0a, 0x622: 4be2, 0x644: 69c7, 0x666: 29f2, 0x688: 0788}}
    run: hl.sh.pr sp, [a0, a1<<1], ->a2; hl.sh.pr a3, [a4, a5<<1], ->a6; hl.sh.pr a7, [ra, s0<<1], ->s1; hl.sh.pr s2, [s3, s4<<1], ->s5; hl.sh.pr s6, [s7, s8<<1], ->x0
    expect: {a2: 0x600, a6: 0x622, s1: 0x644, s5: 0x666, x0: 0x688, memory: {0x600: 2dd7, 0x622: 60e0, 0x644: 6653, 0x666: b1c6, 0x688: 532b}}
  - name: at byte 10 to 14
    given: {sp: 0xa1508e0df6b86477, a0: 0x6c2, a1: -12, a3: 0xb2158b9f68076361, a4: 0x6e8, a5: -14, a7: 0x69137e3ed985156e, ra: 0x6e2, s0: 6, memory: {0x6aa: e7ca, 0x6cc: 1362, 0x6ee: bb22}}
    run: hl.sh.pr sp, [a0, a1<<1], ->a2; hl.sh.pr a3, [a4, a5<<1], ->a6; hl.sh.pr a7, [ra, s0<<1], ->s1
    expect: {a2: 0x6aa, a6: 0x6cc, s1: 0x6ee, memory: {0x6aa: 7764, 0x6cc: 6163, 0x6ee: 6e15}}
