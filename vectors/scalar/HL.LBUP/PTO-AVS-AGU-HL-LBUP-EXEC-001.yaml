id: PTO-AVS-AGU-HL-LBUP-EXEC-001
summary: "HL.LBUP: elements, lanes"
instruction: HL.LBUP
origin: avs fill, with the model's results
run: hl.lbup [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: 14, a2: -91, a3: -91}
  cases:
  - name: the smallest
    given: {a0: 0xa57, memory: {0xa63: 2c0a807f8cd6}}
    expect: {a2: 0x80, a3: 127}
  - name: the largest
    given: {a0: 0x691, a1: -1, memory: {0x68e: 8c8e7f8148d8}}
    expect: {a2: 127, a3: 0x81}
  - name: mixed bytes
    given: {a0: 0x5c2, a1: -6, memory: {0x5ba: a6ede916941e}}
    expect: {a2: 0xe9, a3: 22}
  - name: their complement
    given: {a0: 0x90f, a1: 4, memory: {0x911: a24f16e99ef5}}
    expect: {a2: 22, a3: 0xe9}
  - name: zero, from address 0
    given: {a0: -14}
    expect: {a2: 0, a3: 0}
- rule: An element may lie in any lane of a wide bus
  run: hl.lbup [sp, a0], ->a1, a2; hl.lbup [a3, a4], ->a5, a6; hl.lbup [a7, ra], ->s0, s1; hl.lbup [s2, s3], ->s4, s5; hl.lbup [s6, s7], ->s8, x0
  cases:
  - name: at byte 0 to 4
    given: {sp: 0x5fc, a0: 4, a3: 0x605, a4: 12, a7: 0x624, ra: -2, s2: 0x636, s3: -3, s6: 0x651, s7: -13, memory: {0x600: e971, 0x611: 559f, 0x622: 4f67, 0x633: d591, 0x644: 7d5b}}
    expect: {a1: 0xe9, a2: 113, a5: 85, a6: 0x9f, s0: 79, s1: 103, s4: 0xd5, s5: 0x91, s8: 125, x0: 91}
  - name: at byte 5 to 9
    given: {sp: 0x648, a0: 13, a3: 0x65e, a4: 8, a7: 0x684, ra: -13, s2: 0x692, s3: -10, s6: 0x698, s7: 1, memory: {0x655: 7f83, 0x666: 4df1, 0x677: 9f25, 0x688: 7149, 0x699: d519}}
    expect: {a1: 127, a2: 0x83, a5: 77, a6: 0xf1, s0: 0x9f, s1: 37, s4: 113, s5: 73, s8: 0xd5, x0: 25}
  - name: at byte 10 to 14
    given: {sp: 0x6a1, a0: 9, a3: 0x6b4, a4: 7, a7: 0x6be, ra: 14, s2: 0x6e1, s3: -4, s6: 0x6f1, s7: -3, memory: {0x6aa: 9541, 0x6bb: bb5f, 0x6cc: b185, 0x6dd: 2dd3, 0x6ee: 3bef}}
    expect: {a1: 0x95, a2: 65, a5: 0xbb, a6: 95, s0: 0xb1, s1: 0x85, s4: 45, s5: 0xd3, s8: 59, x0: 0xef}
  - name: at byte 15
    given: {sp: 0x702, a0: -3, memory: {0x6ff: 7d5d}}
    run: hl.lbup [sp, a0], ->a1, a2
    expect: {a1: 125, a2: 93}
