id: PTO-AVS-AGU-LBU-EXEC-001
summary: "LBU: elements, lanes"
instruction: LBU
origin: avs fill, with the model's results
given: {a2: -91}
run: lbu [a0, a1], ->a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x91a, a1: 2, memory: {0x91a: 3cbe80c204}}
    expect: {a2: 0x80}
  - name: the largest
    given: {a0: 0x594, a1: 15, memory: {0x5a1: 90177ff262}}
    expect: {a2: 127}
  - name: mixed bytes
    given: {a0: 0x8d1, a1: -14, memory: {0x8c1: f493c95912}}
    expect: {a2: 0xc9}
  - name: their complement
    given: {a0: 0x5e1, a1: -8, memory: {0x5d7: cd3036e3cb}}
    expect: {a2: 54}
  - name: zero, from address 0
    given: {a0: 3, a1: -3}
    expect: {a2: 0}
- rule: An element may lie in any lane of a wide bus
  run: lbu [sp, a0], ->a1; lbu [a2, a3], ->a4; lbu [a5, a6], ->a7; lbu [ra, s0], ->s1; lbu [s2, s3], ->s4; lbu [s5, s6], ->s7; lbu [s8, x0], ->x1
  cases:
  - name: at byte 0 to 6
    given: {sp: 0x5f6, a0: 10, a2: 0x605, a3: 12, a5: 0x629, a6: -7, ra: 0x62c, s0: 7, s2: 0x63e, s3: 6, s5: 0x656, s6: -1, s8: 0x671, x0: -11, memory: {0x600: 1b, 0x611: 3b, 0x622: a3, 0x633: d9, 0x644: 33, 0x655: 71, 0x666: bf}}
    expect: {a1: 27, a4: 59, a7: 0xa3, s1: 0xd9, s4: 51, s7: 113, x1: 0xbf}
  - name: at byte 7 to 13
    given: {sp: 0x668, a0: 15, a2: 0x693, a3: -11, a5: 0x6a5, a6: -12, ra: 0x6b1, s0: -7, s2: 0x6bd, s3: -2, s5: 0x6c5, s6: 7, s8: 0x6e7, x0: -10, memory: {0x677: 17, 0x688: d5, 0x699: 71, 0x6aa: 3d, 0x6bb: 2b, 0x6cc: cf, 0x6dd: 21}}
    expect: {a1: 23, a4: 0xd5, a7: 113, s1: 61, s4: 43, s7: 0xcf, x1: 33}
  - name: at byte 14 to 15
    given: {sp: 0x6ea, a0: 4, a2: 0x70b, a3: -12, memory: {0x6ee: 3d, 0x6ff: 23}}
    run: lbu [sp, a0], ->a1; lbu [a2, a3], ->a4
    expect: {a1: 61, a4: 35}
