id: PTO-AVS-AGU-LB-EXEC-001
summary: "LB: elements, lanes"
instruction: LB
origin: avs fill, with the model's results
given: {a2: -91}
run: lb [a0, a1], ->a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x930, a1: -8, memory: {0x926: 4f3880c1fc}}
    expect: {a2: -128}
  - name: the largest
    given: {a0: 0x802, a1: 1, memory: {0x801: e11d7f0420}}
    expect: {a2: 127}
  - name: mixed bytes
    given: {a0: 0x785, a1: 9, memory: {0x78c: 167ddc22fb}}
    expect: {a2: -36}
  - name: their complement
    given: {a0: 0x456, a1: -7, memory: {0x44d: e8fe2340fe}}
    expect: {a2: 35}
  - name: zero, from address 0
    given: {a0: -13, a1: 13}
    expect: {a2: 0}
- rule: An element may lie in any lane of a wide bus
  given: {a3: 6}
  cases:
  - name: at byte 0 to 7
    given: {sp: 0x602, a0: -2, a2: 0x60b, a5: 0x620, a6: 2, ra: 0x63f, s0: -12, s2: 0x635, s3: 15, s5: 0x657, s7: 0x66a, s8: -4, x1: 0x669, x2: 14, memory: {0x600: bf, 0x611: 79, 0x622: 29, 0x633: fb, 0x644: f7, 0x655: 79, 0x666: 1f, 0x677: 3f}}
    run: lb [sp, a0], ->a1; lb [a2, a3], ->a4; lb [a5, a6], ->a7; lb [ra, s0], ->s1; lb [s2, s3], ->s4; lb [s5, a0], ->s6; lb [s7, s8], ->x0; lb [x1, x2], ->x3
    expect: {a1: -65, a4: 121, a7: 41, s1: -5, s4: -9, s6: 121, x0: 31, x3: 63}
  - name: at byte 8 to 15
    given: {sp: 0x67a, a0: 14, a2: 0x693, a5: 0x6a5, a6: 5, ra: 0x6b5, s1: 0x6d8, s2: -12, s4: 0x6dc, s5: 1, s7: 0x6ea, s8: 4, x1: 0x70c, x2: -13, memory: {0x688: f9, 0x699: 45, 0x6aa: d1, 0x6bb: 87, 0x6cc: 6f, 0x6dd: 83, 0x6ee: db, 0x6ff: a7}}
    run: lb [sp, a0], ->a1; lb [a2, a3], ->a4; lb [a5, a6], ->a7; lb [ra, a3], ->s0; lb [s1, s2], ->s3; lb [s4, s5], ->s6; lb [s7, s8], ->x0; lb [x1, x2], ->x3
    expect: {a1: -7, a4: 69, a7: -47, s0: -121, s3: 111, s6: -125, x0: -37, x3: -89}
