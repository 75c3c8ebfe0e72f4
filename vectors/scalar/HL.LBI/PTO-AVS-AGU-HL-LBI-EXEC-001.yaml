id: PTO-AVS-AGU-HL-LBI-EXEC-001
summary: "HL.LBI: elements, lanes"
instruction: HL.LBI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x60d, memory: {0x61a: d7b8808807}}
    run: hl.lbi [a0, 15], ->a1
    expect: {a1: -128}
  - name: the largest
    given: {a0: 0x738, memory: {0x73b: 146c7f2692}}
    run: hl.lbi [a0, 5], ->a1
    expect: {a1: 127}
  - name: mixed bytes
    given: {a0: 0x8cb, memory: {0x8ba: c874cbaa3f}}
    run: hl.lbi [a0, -15], ->a1
    expect: {a1: -53}
  - name: their complement
    given: {a0: 0x662, memory: {0x666: dc9c340347}}
    run: hl.lbi [a0, 6], ->a1
    expect: {a1: 52}
  - name: zero, from address 0
    given: {a0: 10}
    run: hl.lbi [a0, -10], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 11
    given: {sp: 0x60d, a1: 0x616, a4: 0x636, a6: 0x638, ra: 0x64c, s1: 0x665, s3: 0x674, s5: 0x691, s7: 0x69e, x0: 0x6a3, x2: 0x6b7, memory: {0x600: f5, 0x611: 99, 0x622: 4b, 0x633: a1, 0x644: d7, 0x655: 8b, 0x666: 7b, 0x677: b1, 0x688: 73, 0x699: 11, 0x6aa: 67, 0x6bb: 6d}}
    run: |
      hl.lbi [sp, -13], ->a0
      hl.lbi [a1, -5], ->a2
      hl.lbi [a1, 12], ->a3
      hl.lbi [a4, -3], ->a5
      hl.lbi [a6, 12], ->a7
      hl.lbi [ra, 9], ->s0
      hl.lbi [s1, 1], ->s2
      hl.lbi [s3, 3], ->s4
      hl.lbi [s5, -9], ->s6
      hl.lbi [s7, -5], ->s8
      hl.lbi [x0, 7], ->x1
      hl.lbi [x2, 4], ->x3
    expect: {a0: -11, a2: -103, a3: 75, a5: -95, a7: -41, s0: -117, s2: 123, s4: -79, s6: 115, s8: 17, x1: 103, x3: 109}
  - name: at byte 12 to 15
    given: {sp: 0x6bd, a1: 0x6dc, a3: 0x6f5, a5: 0x70e, memory: {0x6cc: 81, 0x6dd: 15, 0x6ee: f9, 0x6ff: 99}}
    run: hl.lbi [sp, 15], ->a0; hl.lbi [a1, 1], ->a2; hl.lbi [a3, -7], ->a4; hl.lbi [a5, -15], ->a6
    expect: {a0: -127, a2: 21, a4: -7, a6: -103}
