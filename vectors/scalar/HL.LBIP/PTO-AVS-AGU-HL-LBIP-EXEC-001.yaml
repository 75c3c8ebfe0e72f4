id: PTO-AVS-AGU-HL-LBIP-EXEC-001
summary: "HL.LBIP: elements, lanes"
instruction: HL.LBIP
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x5e5, memory: {0x5ef: 7c0a807faa79}}
    run: hl.lbip [a0, 12], ->a1, a2
    expect: {a1: -128, a2: 127}
  - name: the largest
    given: {a0: 0x4dc, memory: {0x4e1: b5af7f819e34}}
    run: hl.lbip [a0, 7], ->a1, a2
    expect: {a1: 127, a2: -127}
  - name: mixed bytes
    given: {a0: 0x5d5, memory: {0x5c5: 829cc43b9a02}}
    run: hl.lbip [a0, -14], ->a1, a2
    expect: {a1: -60, a2: 59}
  - name: their complement
    given: {a0: 0x537, memory: {0x543: 37143bc4c590}}
    run: hl.lbip [a0, 14], ->a1, a2
    expect: {a1: 59, a2: -60}
  - name: zero, from address 0
    given: {a0: -2}
    run: hl.lbip [a0, 2], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 6
    given: {sp: 0x5f6, a2: 0x61c, a5: 0x619, ra: 0x627, s2: 0x648, s5: 0x661, s8: 0x66f, memory: {0x600: c761, 0x611: 4b21, 0x622: e507, 0x633: 6fe9, 0x644: 7103, 0x655: a7f7, 0x666: e1e1}}
    run: |
      hl.lbip [sp, 10], ->a0, a1
      hl.lbip [a2, -11], ->a3, a4
      hl.lbip [a5, 9], ->a6, a7
      hl.lbip [ra, 12], ->s0, s1
      hl.lbip [s2, -4], ->s3, s4
      hl.lbip [s5, -12], ->s6, s7
      hl.lbip [s8, -9], ->x0, x1
    expect: {a0: -57, a1: 97, a3: 75, a4: 33, a6: -27, a7: 7, s0: 111, s1: -23, s3: 113, s4: 3, s6: -89, s7: -9, x0: -31, x1: -31}
  - name: at byte 7 to 13
    given: {sp: 0x675, a2: 0x689, a5: 0x695, ra: 0x69e, s2: 0x6af, s5: 0x6d7, s8: 0x6d1, memory: {0x677: d5a3, 0x688: ebb3, 0x699: 77f7, 0x6aa: 27cf, 0x6bb: ebf7, 0x6cc: 6bcb, 0x6dd: ab13}}
    run: |
      hl.lbip [sp, 2], ->a0, a1
      hl.lbip [a2, -1], ->a3, a4
      hl.lbip [a5, 4], ->a6, a7
      hl.lbip [ra, 12], ->s0, s1
      hl.lbip [s2, 12], ->s3, s4
      hl.lbip [s5, -11], ->s6, s7
      hl.lbip [s8, 12], ->x0, x1
    expect: {a0: -43, a1: -93, a3: -21, a4: -77, a6: 119, a7: -9, s0: 39, s1: -49, s3: -21, s4: -9, s6: 107, s7: -53, x0: -85, x1: 19}
  - name: at byte 14 to 15
    given: {sp: 0x6e2, a2: 0x708, memory: {0x6ee: 2f59, 0x6ff: 6fdf}}
    run: hl.lbip [sp, 12], ->a0, a1; hl.lbip [a2, -9], ->a3, a4
    expect: {a0: 47, a1: 89, a3: 111, a4: -33}
