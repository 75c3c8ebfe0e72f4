id: PTO-AVS-AGU-HL-LBI-PR-EXEC-001
summary: "HL.LBI.PR: elements, lanes"
instruction: HL.LBI.PR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lbi.pr [a0, 14], ->a1, a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x6d3, memory: {0x6c8: d45780a94f}}
    run: hl.lbi.pr [a0, -9], ->a1, a2
    expect: {a1: -128, a2: 0x6ca}
  - name: the largest
    given: {a0: 0x673, memory: {0x679: 154e7f2a94}}
    run: hl.lbi.pr [a0, 8], ->a1, a2
    expect: {a1: 127, a2: 0x67b}
  - name: mixed bytes
    given: {a0: 0x530, memory: {0x53c: f3d1c82acb}}
    expect: {a1: -56, a2: 0x53e}
  - name: their complement
    given: {a0: 0x8dd, memory: {0x8e9: 3d4d378d9e}}
    expect: {a1: 55, a2: 0x8eb}
  - name: zero, from address 0
    given: {a0: 11}
    run: hl.lbi.pr [a0, -11], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 6
    given: {sp: 0x5f7, a2: 0x60c, a5: 0x618, ra: 0x636, s2: 0x63d, s5: 0x653, s8: 0x657, memory: {0x600: 1f, 0x611: b5, 0x622: af, 0x633: d3, 0x644: 1d, 0x655: 39, 0x666: 77}}
    run: |
      hl.lbi.pr [sp, 9], ->a0, a1
      hl.lbi.pr [a2, 5], ->a3, a4
      hl.lbi.pr [a5, 10], ->a6, a7
      hl.lbi.pr [ra, -3], ->s0, s1
      hl.lbi.pr [s2, 7], ->s3, s4
      hl.lbi.pr [s5, 2], ->s6, s7
      hl.lbi.pr [s8, 15], ->x0, x1
    expect: {a0: 31, a1: 0x600, a3: -75, a4: 0x611, a6: -81, a7: 0x622, s0: -45, s1: 0x633, s3: 29, s4: 0x644, s6: 57, s7: 0x655, x0: 119, x1: 0x666}
  - name: at byte 7 to 13
    given: {sp: 0x67a, a2: 0x67f, a5: 0x68f, ra: 0x6a5, s2: 0x6c1, s5: 0x6d5, s8: 0x6df, memory: {0x677: 13, 0x688: cd, 0x699: 1b, 0x6aa: 93, 0x6bb: c7, 0x6cc: 8f, 0x6dd: 0d}}
    run: |
      hl.lbi.pr [sp, -3], ->a0, a1
      hl.lbi.pr [a2, 9], ->a3, a4
      hl.lbi.pr [a5, 10], ->a6, a7
      hl.lbi.pr [ra, 5], ->s0, s1
      hl.lbi.pr [s2, -6], ->s3, s4
      hl.lbi.pr [s5, -9], ->s6, s7
      hl.lbi.pr [s8, -2], ->x0, x1
    expect: {a0: 19, a1: 0x677, a3: -51, a4: 0x688, a6: 27, a7: 0x699, s0: -109, s1: 0x6aa, s3: -57, s4: 0x6bb, s6: -113, s7: 0x6cc, x0: 13, x1: 0x6dd}
  - name: at byte 14 to 15
    given: {sp: 0x6e4, a2: 0x70b, memory: {0x6ee: ff, 0x6ff: df}}
    run: hl.lbi.pr [sp, 10], ->a0, a1; hl.lbi.pr [a2, -12], ->a3, a4
    expect: {a0: -1, a1: 0x6ee, a3: -33, a4: 0x6ff}
