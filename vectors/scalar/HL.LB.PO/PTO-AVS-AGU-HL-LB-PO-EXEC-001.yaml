id: PTO-AVS-AGU-HL-LB-PO-EXEC-001
summary: "HL.LB.PO: elements, lanes"
instruction: HL.LB.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.lb.po [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x585, a1: -7, memory: {0x583: d0f180b245}}
    expect: {a2: -128, a3: 0x57e}
  - name: the largest
    given: {a0: 0x751, a1: -6, memory: {0x74f: 07617f99bd}}
    expect: {a2: 127, a3: 0x74b}
  - name: mixed bytes
    given: {a0: 0x4e9, a1: -11, memory: {0x4e7: e93ce252b5}}
    expect: {a2: -30, a3: 0x4de}
  - name: their complement
    given: {a0: 0x609, a1: 13, memory: {0x607: 745f1d27ea}}
    expect: {a2: 29, a3: 0x616}
  - name: zero, from address 0
    given: {a1: 15}
    expect: {a2: 0, a3: 15}
- rule: An element may lie in any lane of a wide bus
  given: {s3: -3}
  run: hl.lb.po [sp, a0], ->a1, a2; hl.lb.po [a3, a4], ->a5, a6; hl.lb.po [a7, ra], ->s0, s1; hl.lb.po [s2, s3], ->s4, s5; hl.lb.po [s6, s7], ->s8, x0
  cases:
  - name: at byte 0 to 4
    given: {sp: 0x600, a0: 14, a3: 0x611, a4: 11, a7: 0x622, ra: -14, s2: 0x633, s6: 0x644, s7: 6, memory: {0x600: 75, 0x611: 99, 0x622: 85, 0x633: b3, 0x644: 0b}}
    expect: {a1: 117, a2: 0x60e, a5: -103, a6: 0x61c, s0: -123, s1: 0x614, s4: -77, s5: 0x630, s8: 11, x0: 0x64a}
  - name: at byte 5 to 9
    given: {sp: 0x655, a0: 3, a3: 0x666, a4: 10, a7: 0x677, ra: 6, s2: 0x688, s3: -2, s6: 0x699, s7: -5, memory: {0x655: 83, 0x666: 27, 0x677: 37, 0x688: d3, 0x699: b1}}
    expect: {a1: -125, a2: 0x658, a5: 39, a6: 0x670, s0: 55, s1: 0x67d, s4: -45, s5: 0x686, s8: -79, x0: 0x694}
  - name: at byte 10 to 15
    given: {sp: 0x6aa, a0: -12, a3: 0x6bb, a4: 5, a7: 0x6cc, ra: -5, s2: 0x6dd, s6: 0x6ee, x0: 0x6ff, x1: -14, memory: {0x6aa: 49, 0x6bb: 63, 0x6cc: 3d, 0x6dd: af, 0x6ee: 0b, 0x6ff: 4b}}
    run: |
      hl.lb.po [sp, a0], ->a1, a2
      hl.lb.po [a3, a4], ->a5, a6
      hl.lb.po [a7, ra], ->s0, s1
      hl.lb.po [s2, s3], ->s4, s5
      hl.lb.po [s6, s3], ->s7, s8
      hl.lb.po [x0, x1], ->x2, x3
    expect: {a1: 73, a2: 0x69e, a5: 99, a6: 0x6c0, s0: 61, s1: 0x6c7, s4: -81, s5: 0x6da, s7: 11, s8: 0x6eb, x2: 75, x3: 0x6f1}
