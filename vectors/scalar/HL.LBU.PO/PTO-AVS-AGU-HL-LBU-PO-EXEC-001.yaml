id: PTO-AVS-AGU-HL-LBU-PO-EXEC-001
summary: "HL.LBU.PO: elements, lanes"
instruction: HL.LBU.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.lbu.po [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x534, a1: -3, memory: {0x532: deee80bc2b}}
    expect: {a2: 0x80, a3: 0x531}
  - name: the largest
    given: {a0: 0x6f0, a1: 2, memory: {0x6ee: 9e457f59e3}}
    expect: {a2: 127, a3: 0x6f2}
  - name: mixed bytes
    given: {a0: 0x7d0, a1: -15, memory: {0x7ce: 7196d062d4}}
    expect: {a2: 0xd0, a3: 0x7c1}
  - name: their complement
    given: {a0: 0x4a9, a1: 6, memory: {0x4a7: 6c622fd8e1}}
    expect: {a2: 47, a3: 0x4af}
  - name: zero, from address 0
    given: {a1: -5}
    expect: {a2: 0, a3: -5}
- rule: An element may lie in any lane of a wide bus
  run: hl.lbu.po [sp, a0], ->a1, a2; hl.lbu.po [a3, a4], ->a5, a6; hl.lbu.po [a7, ra], ->s0, s1; hl.lbu.po [s2, s3], ->s4, s5; hl.lbu.po [s6, s7], ->s8, x0
  cases:
  - name: at byte 0 to 5
    given: {sp: 0x600, a0: -8, a3: 0x611, a4: 1, a7: 0x622, ra: -9, s2: 0x633, s5: 0x644, s6: 12, x0: 0x655, x1: -12, memory: {0x600: 23, 0x611: b5, 0x622: 21, 0x633: 07, 0x644: 85, 0x655: 2d}}
    run: |
      hl.lbu.po [sp, a0], ->a1, a2
      hl.lbu.po [a3, a4], ->a5, a6
      hl.lbu.po [a7, ra], ->s0, s1
      hl.lbu.po [s2, ra], ->s3, s4
      hl.lbu.po [s5, s6], ->s7, s8
      hl.lbu.po [x0, x1], ->x2, x3
    expect: {a1: 35, a2: 0x5f8, a5: 0xb5, a6: 0x612, s0: 33, s1: 0x619, s3: 7, s4: 0x62a, s7: 0x85, s8: 0x650, x2: 45, x3: 0x649}
  - name: at byte 6 to 10
    given: {sp: 0x666, a0: -2, a3: 0x677, a4: -3, a7: 0x688, ra: -7, s2: 0x699, s3: -12, s6: 0x6aa, s7: 7, memory: {0x666: 19, 0x677: 25, 0x688: 3d, 0x699: a7, 0x6aa: 43}}
    expect: {a1: 25, a2: 0x664, a5: 37, a6: 0x674, s0: 61, s1: 0x681, s4: 0xa7, s5: 0x68d, s8: 67, x0: 0x6b1}
  - name: at byte 11 to 15
    given: {sp: 0x6bb, a0: -13, a3: 0x6cc, a4: 3, a7: 0x6dd, ra: -14, s2: 0x6ee, s3: -15, s6: 0x6ff, s7: -9, memory: {0x6bb: f7, 0x6cc: cf, 0x6dd: 73, 0x6ee: fb, 0x6ff: ef}}
    expect: {a1: 0xf7, a2: 0x6ae, a5: 0xcf, a6: 0x6cf, s0: 115, s1: 0x6cf, s4: 0xfb, s5: 0x6df, s8: 0xef, x0: 0x6f6}
