id: PTO-AVS-AGU-HL-LBI-PO-EXEC-001
summary: "HL.LBI.PO: elements, lanes"
instruction: HL.LBI.PO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lbi.po [a0, 9], ->a1, a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x942, memory: {0x940: 5769807ec4}}
    expect: {a1: -128, a2: 0x94b}
  - name: the largest
    given: {a0: 0x778, memory: {0x776: f7b17fdc99}}
    expect: {a1: 127, a2: 0x781}
  - name: mixed bytes
    given: {a0: 0x768, memory: {0x766: e296fb15f7}}
    run: hl.lbi.po [a0, -1], ->a1, a2
    expect: {a1: -5, a2: 0x767}
  - name: their complement
    given: {a0: 0x622, memory: {0x620: 9d3a04fdc2}}
    run: hl.lbi.po [a0, -7], ->a1, a2
    expect: {a1: 4, a2: 0x61b}
  - name: zero, from address 0
    run: hl.lbi.po [a0, 3], ->a1, a2
    expect: {a1: 0, a2: 3}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 6
    given: {sp: 0x600, a2: 0x611, a5: 0x622, ra: 0x633, s2: 0x644, s5: 0x655, s8: 0x666, memory: {0x600: 3f, 0x611: e3, 0x622: 0d, 0x633: d7, 0x644: 85, 0x655: af, 0x666: ef}}
    run: |
      hl.lbi.po [sp, 1], ->a0, a1
      hl.lbi.po [a2, 8], ->a3, a4
      hl.lbi.po [a5, 10], ->a6, a7
      hl.lbi.po [ra, 5], ->s0, s1
      hl.lbi.po [s2, 2], ->s3, s4
      hl.lbi.po [s5, -5], ->s6, s7
      hl.lbi.po [s8, -10], ->x0, x1
    expect: {a0: 63, a1: 0x601, a3: -29, a4: 0x619, a6: 13, a7: 0x62c, s0: -41, s1: 0x638, s3: -123, s4: 0x646, s6: -81, s7: 0x650, x0: -17, x1: 0x65c}
  - name: at byte 7 to 13
    given: {sp: 0x677, a2: 0x688, a5: 0x699, ra: 0x6aa, s2: 0x6bb, s5: 0x6cc, s8: 0x6dd, memory: {0x677: 4b, 0x688: 0d, 0x699: c5, 0x6aa: 0d, 0x6bb: 45, 0x6cc: d5, 0x6dd: cd}}
    run: |
      hl.lbi.po [sp, -1], ->a0, a1
      hl.lbi.po [a2, 2], ->a3, a4
      hl.lbi.po [a5, 1], ->a6, a7
      hl.lbi.po [ra, 2], ->s0, s1
      hl.lbi.po [s2, 11], ->s3, s4
      hl.lbi.po [s5, -9], ->s6, s7
      hl.lbi.po [s8, 2], ->x0, x1
    expect: {a0: 75, a1: 0x676, a3: 13, a4: 0x68a, a6: -59, a7: 0x69a, s0: 13, s1: 0x6ac, s3: 69, s4: 0x6c6, s6: -43, s7: 0x6c3, x0: -51, x1: 0x6df}
  - name: at byte 14 to 15
    given: {sp: 0x6ee, a2: 0x6ff, memory: {0x6ee: 0f, 0x6ff: 41}}
    run: hl.lbi.po [sp, -6], ->a0, a1; hl.lbi.po [a2, -14], ->a3, a4
    expect: {a0: 15, a1: 0x6e8, a3: 65, a4: 0x6f1}
