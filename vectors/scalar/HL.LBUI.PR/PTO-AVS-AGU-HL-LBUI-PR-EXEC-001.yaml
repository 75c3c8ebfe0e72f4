id: PTO-AVS-AGU-HL-LBUI-PR-EXEC-001
summary: "HL.LBUI.PR: elements, lanes"
instruction: HL.LBUI.PR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lbui.pr [a0, 5], ->a1, a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0xa7e, memory: {0xa81: cd8e800189}}
    expect: {a1: 0x80, a2: 0xa83}
  - name: the largest
    given: {a0: 0x9e4, memory: {0x9e7: 83ee7f6da3}}
    expect: {a1: 127, a2: 0x9e9}
  - name: mixed bytes
    given: {a0: 0xa44, memory: {0xa49: 8748fc9210}}
    run: hl.lbui.pr [a0, 7], ->a1, a2
    expect: {a1: 0xfc, a2: 0xa4b}
  - name: their complement
    given: {a0: 0x99d, memory: {0x99e: 51d503064d}}
    run: hl.lbui.pr [a0, 3], ->a1, a2
    expect: {a1: 3, a2: 0x9a0}
  - name: zero, from address 0
    given: {a0: 15}
    run: hl.lbui.pr [a0, -15], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 6
    given: {sp: 0x5f9, a2: 0x608, a5: 0x626, ra: 0x637, s2: 0x64b, s5: 0x660, s8: 0x65e, memory: {0x600: ed, 0x611: a5, 0x622: ff, 0x633: 63, 0x644: fd, 0x655: d9, 0x666: e1}}
    run: |
      hl.lbui.pr [sp, 7], ->a0, a1
      hl.lbui.pr [a2, 9], ->a3, a4
      hl.lbui.pr [a5, -4], ->a6, a7
      hl.lbui.pr [ra, -4], ->s0, s1
      hl.lbui.pr [s2, -7], ->s3, s4
      hl.lbui.pr [s5, -11], ->s6, s7
      hl.lbui.pr [s8, 8], ->x0, x1
    expect: {a0: 0xed, a1: 0x600, a3: 0xa5, a4: 0x611, a6: 0xff, a7: 0x622, s0: 99, s1: 0x633, s3: 0xfd, s4: 0x644, s6: 0xd9, s7: 0x655, x0: 0xe1, x1: 0x666}
  - name: at byte 7 to 13
    given: {sp: 0x66b, a2: 0x67e, a5: 0x691, ra: 0x6a5, s2: 0x6ae, s5: 0x6c2, s8: 0x6e1, memory: {0x677: f9, 0x688: 5f, 0x699: db, 0x6aa: 5d, 0x6bb: 6d, 0x6cc: b9, 0x6dd: 65}}
    run: |
      hl.lbui.pr [sp, 12], ->a0, a1
      hl.lbui.pr [a2, 10], ->a3, a4
      hl.lbui.pr [a5, 8], ->a6, a7
      hl.lbui.pr [ra, 5], ->s0, s1
      hl.lbui.pr [s2, 13], ->s3, s4
      hl.lbui.pr [s5, 10], ->s6, s7
      hl.lbui.pr [s8, -4], ->x0, x1
    expect: {a0: 0xf9, a1: 0x677, a3: 95, a4: 0x688, a6: 0xdb, a7: 0x699, s0: 93, s1: 0x6aa, s3: 109, s4: 0x6bb, s6: 0xb9, s7: 0x6cc, x0: 101, x1: 0x6dd}
  - name: at byte 14 to 15
    given: {sp: 0x6f8, a2: 0x702, memory: {0x6ee: 4b, 0x6ff: 3d}}
    run: hl.lbui.pr [sp, -10], ->a0, a1; hl.lbui.pr [a2, -3], ->a3, a4
    expect: {a0: 75, a1: 0x6ee, a3: 61, a4: 0x6ff}
