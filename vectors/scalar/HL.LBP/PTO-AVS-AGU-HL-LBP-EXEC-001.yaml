id: PTO-AVS-AGU-HL-LBP-EXEC-001
summary: "HL.LBP: elements, lanes"
instruction: HL.LBP
origin: avs fill, with the model's results
given: {a0: 13, a3: -91}
run: hl.lbp [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0xa48, a1: 12, memory: {0xa52: d2d7807fde99}}
    expect: {a2: -128, a3: 127}
  - name: the largest
    given: {a0: 0x50a, a1: 4, memory: {0x50c: 4b1f7f81ba86}}
    expect: {a2: 127, a3: -127}
  - name: mixed bytes
    given: {a0: 0x89f, a1: 6, memory: {0x8a3: ad7afc03ca7d}}
    expect: {a2: -4, a3: 3}
  - name: their complement
    given: {a0: 0xad3, a1: 14, memory: {0xadf: a7aa03fcd942}}
    expect: {a2: 3, a3: -4}
  - name: zero, from address 0
    given: {a1: -13}
    expect: {a2: 0, a3: 0}
- rule: An element may lie in any lane of a wide bus
  run: hl.lbp [sp, a0], ->a1, a2; hl.lbp [a3, a4], ->a5, a6; hl.lbp [a7, ra], ->s0, s1; hl.lbp [s2, s3], ->s4, s5; hl.lbp [s6, s7], ->s8, x0
  cases:
  - name: at byte 0 to 4
    given: {sp: 0x5f4, a0: 12, a3: 0x60f, a4: 2, a7: 0x62f, ra: -13, s2: 0x632, s3: 1, s6: 0x645, s7: -1, memory: {0x600: 23a9, 0x611: 457d, 0x622: b34f, 0x633: 134b, 0x644: d38d}}
    expect: {a1: 35, a2: -87, a5: 69, a6: 125, s0: -77, s1: 79, s4: 19, s5: 75, s8: -45, x0: -115}
  - name: at byte 5 to 9
    given: {sp: 0x650, a0: 5, a3: 0x674, a4: -14, a7: 0x67b, ra: -4, s2: 0x694, s3: -12, s6: 0x68e, s7: 11, memory: {0x655: 8d0f, 0x666: 6fe3, 0x677: 2f7f, 0x688: ddad, 0x699: 61c1}}
    expect: {a1: -115, a2: 15, a5: 111, a6: -29, s0: 47, s1: 127, s4: -35, s5: -83, s8: 97, x0: -63}
  - name: at byte 10 to 15
    given: {sp: 0x69d, a3: 0x6c1, a4: -6, a7: 0x6bf, s1: 0x6e8, s2: -11, s5: 0x6fd, s6: -15, x0: 0x6fc, x1: 3, memory: {0x6aa: bf8d, 0x6bb: f71b, 0x6cc: 2fe3, 0x6dd: 2317, 0x6ee: 7fd5, 0x6ff: 6de7}}
    run: hl.lbp [sp, a0], ->a1, a2; hl.lbp [a3, a4], ->a5, a6; hl.lbp [a7, a0], ->ra, s0; hl.lbp [s1, s2], ->s3, s4; hl.lbp [s5, s6], ->s7, s8; hl.lbp [x0, x1], ->x2, x3
    expect: {a1: -65, a2: -115, a5: -9, a6: 27, ra: 47, s0: -29, s3: 35, s4: 23, s7: 127, s8: -43, x2: 109, x3: -25}
