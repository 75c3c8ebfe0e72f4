id: PTO-AVS-AGU-HL-LBU-PR-EXEC-001
summary: "HL.LBU.PR: elements, lanes"
instruction: HL.LBU.PR
origin: avs fill, with the model's results
given: {a0: -10}
run: hl.lbu.pr [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: 3, a2: -91, a3: -91}
  cases:
  - name: the smallest
    given: {a0: 0x83f, a1: -8, memory: {0x835: 1c0380768d}}
    expect: {a2: 0x80, a3: 0x837}
  - name: the largest
    given: {a0: 0x957, memory: {0x958: fca37f3519}}
    expect: {a2: 127, a3: 0x95a}
  - name: mixed bytes
    given: {a0: 0x4c2, a1: -9, memory: {0x4b7: 8c7ada8b6e}}
    expect: {a2: 0xda, a3: 0x4b9}
  - name: their complement
    given: {a0: 0x494, a1: 4, memory: {0x496: 73b925f91d}}
    expect: {a2: 37, a3: 0x498}
  - name: zero, from address 0
    given: {a0: -3}
    expect: {a2: 0, a3: 0}
- rule: An element may lie in any lane of a wide bus
  run: hl.lbu.pr [sp, a0], ->a1, a2; hl.lbu.pr [a3, a4], ->a5, a6; hl.lbu.pr [a7, ra], ->s0, s1; hl.lbu.pr [s2, s3], ->s4, s5; hl.lbu.pr [s6, s7], ->s8, x0
  cases:
  - name: at byte 0 to 4
    given: {sp: 0x60c, a0: -12, a3: 0x604, a4: 13, a7: 0x619, ra: 9, s2: 0x63c, s3: -9, s6: 0x63d, s7: 7, memory: {0x600: cd, 0x611: 3b, 0x622: 3d, 0x633: 5f, 0x644: cb}}
    expect: {a1: 0xcd, a2: 0x600, a5: 59, a6: 0x611, s0: 61, s1: 0x622, s4: 95, s5: 0x633, s8: 0xcb, x0: 0x644}
  - name: at byte 5 to 9
    given: {sp: 0x65f, a3: 0x65d, a4: 9, a7: 0x66a, ra: 13, s2: 0x68f, s3: -7, s6: 0x68d, s7: 12, memory: {0x655: d3, 0x666: 97, 0x677: e9, 0x688: 4b, 0x699: 8b}}
    expect: {a1: 0xd3, a2: 0x655, a5: 0x97, a6: 0x666, s0: 0xe9, s1: 0x677, s4: 75, s5: 0x688, s8: 0x8b, x0: 0x699}
  - name: at byte 10 to 14
    given: {sp: 0x6ae, a0: -4, a3: 0x6b6, a4: 5, a7: 0x6db, ra: -15, s2: 0x6e4, s3: -7, s6: 0x6f1, s7: -3, memory: {0x6aa: 5b, 0x6bb: e1, 0x6cc: 9f, 0x6dd: f9, 0x6ee: 31}}
    expect: {a1: 91, a2: 0x6aa, a5: 0xe1, a6: 0x6bb, s0: 0x9f, s1: 0x6cc, s4: 0xf9, s5: 0x6dd, s8: 49, x0: 0x6ee}
  - name: at byte 15
    given: {sp: 0x709, memory: {0x6ff: 99}}
    run: hl.lbu.pr [sp, a0], ->a1, a2
    expect: {a1: 0x99, a2: 0x6ff}
