id: PTO-AVS-AGU-HL-LB-PR-EXEC-001
summary: "HL.LB.PR: elements, lanes"
instruction: HL.LB.PR
origin: avs fill, with the model's results
run: hl.lb.pr [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91, a3: -91}
  cases:
  - name: the smallest
    given: {a0: 0x84a, a1: 5, memory: {0x84d: 837080a3c0}}
    expect: {a2: -128, a3: 0x84f}
  - name: the largest
    given: {a0: 0x6f5, a1: -14, memory: {0x6e5: 79e27fa4ba}}
    expect: {a2: 127, a3: 0x6e7}
  - name: mixed bytes
    given: {a0: 0x5f2, a1: -2, memory: {0x5ee: a90dd2790f}}
    expect: {a2: -46, a3: 0x5f0}
  - name: their complement
    given: {a0: 0x8e2, a1: 1, memory: {0x8e1: 35492d03f6}}
    expect: {a2: 45, a3: 0x8e3}
  - name: zero, from address 0
    given: {a0: -13, a1: 13}
    expect: {a2: 0, a3: 0}
- rule: An element may lie in any lane of a wide bus
  run: hl.lb.pr [sp, a0], ->a1, a2; hl.lb.pr [a3, a4], ->a5, a6; hl.lb.pr [a7, ra], ->s0, s1; hl.lb.pr [s2, s3], ->s4, s5; hl.lb.pr [s6, s7], ->s8, x0
  cases:
  - name: at byte 0 to 4
    given: {sp: 0x5fc, a0: 4, a3: 0x61d, a4: -12, a7: 0x623, ra: -1, s2: 0x627, s3: 12, s6: 0x639, s7: 11, memory: {0x600: 9b, 0x611: e1, 0x622: 41, 0x633: 41, 0x644: 9d}}
    expect: {a1: -101, a2: 0x600, a5: -31, a6: 0x611, s0: 65, s1: 0x622, s4: 65, s5: 0x633, s8: -99, x0: 0x644}
  - name: at byte 5 to 9
    given: {sp: 0x65c, a0: -7, a3: 0x659, a4: 13, a7: 0x675, ra: 2, s2: 0x684, s3: 4, s6: 0x6a8, s7: -15, memory: {0x655: c9, 0x666: 8f, 0x677: 71, 0x688: 97, 0x699: 25}}
    expect: {a1: -55, a2: 0x655, a5: -113, a6: 0x666, s0: 113, s1: 0x677, s4: -105, s5: 0x688, s8: 37, x0: 0x699}
  - name: at byte 10 to 14
    given: {sp: 0x69e, a0: 12, a3: 0x6ac, a4: 15, a7: 0x6d8, ra: -12, s2: 0x6e4, s3: -7, s6: 0x6f3, s7: -5, memory: {0x6aa: 8d, 0x6bb: bb, 0x6cc: f5, 0x6dd: 9f, 0x6ee: 9b}}
    expect: {a1: -115, a2: 0x6aa, a5: -69, a6: 0x6bb, s0: -11, s1: 0x6cc, s4: -97, s5: 0x6dd, s8: -101, x0: 0x6ee}
  - name: at byte 15
    given: {sp: 0x6f9, a0: 6, memory: {0x6ff: 79}}
    run: hl.lb.pr [sp, a0], ->a1, a2
    expect: {a1: 121, a2: 0x6ff}
