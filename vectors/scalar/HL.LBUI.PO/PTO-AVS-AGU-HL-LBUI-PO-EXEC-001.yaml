id: PTO-AVS-AGU-HL-LBUI-PO-EXEC-001
summary: "HL.LBUI.PO: elements, lanes"
instruction: HL.LBUI.PO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x9db, memory: {0x9d9: 525c8082c3}}
    run: hl.lbui.po [a0, -13], ->a1, a2
    expect: {a1: 0x80, a2: 0x9ce}
  - name: the largest
    given: {a0: 0x75d, memory: {0x75b: f9977f5d06}}
    run: hl.lbui.po [a0, -10], ->a1, a2
    expect: {a1: 127, a2: 0x753}
  - name: mixed bytes
    given: {a0: 0x514, memory: {0x512: 92b1d26ef9}}
    run: hl.lbui.po [a0, 15], ->a1, a2
    expect: {a1: 0xd2, a2: 0x523}
  - name: their complement
    given: {a0: 0x856, memory: {0x854: 97842d4550}}
    run: hl.lbui.po [a0, -5], ->a1, a2
    expect: {a1: 45, a2: 0x851}
  - name: zero, from address 0
    run: hl.lbui.po [a0, 3], ->a1, a2
    expect: {a1: 0, a2: 3}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 6
    given: {sp: 0x600, a2: 0x611, a5: 0x622, ra: 0x633, s2: 0x644, s5: 0x655, s8: 0x666, memory: {0x600: 07, 0x611: 61, 0x622: cd, 0x633: 1d, 0x644: c7, 0x655: 59, 0x666: 39}}
    run: |
      hl.lbui.po [sp, 14], ->a0, a1
      hl.lbui.po [a2, 11], ->a3, a4
      hl.lbui.po [a5, 6], ->a6, a7
      hl.lbui.po [ra, 6], ->s0, s1
      hl.lbui.po [s2, -2], ->s3, s4
      hl.lbui.po [s5, 10], ->s6, s7
      hl.lbui.po [s8, -14], ->x0, x1
    expect: {a0: 7, a1: 0x60e, a3: 97, a4: 0x61c, a6: 0xcd, a7: 0x628, s0: 29, s1: 0x639, s3: 0xc7, s4: 0x642, s6: 89, s7: 0x65f, x0: 57, x1: 0x658}
  - name: at byte 7 to 13
    given: {sp: 0x677, a2: 0x688, a5: 0x699, ra: 0x6aa, s2: 0x6bb, s5: 0x6cc, s8: 0x6dd, memory: {0x677: 5b, 0x688: 3d, 0x699: 67, 0x6aa: 43, 0x6bb: ff, 0x6cc: 17, 0x6dd: a9}}
    run: |
      hl.lbui.po [sp, -2], ->a0, a1
      hl.lbui.po [a2, 12], ->a3, a4
      hl.lbui.po [a5, -9], ->a6, a7
      hl.lbui.po [ra, -12], ->s0, s1
      hl.lbui.po [s2, 14], ->s3, s4
      hl.lbui.po [s5, 2], ->s6, s7
      hl.lbui.po [s8, 8], ->x0, x1
    expect: {a0: 91, a1: 0x675, a3: 61, a4: 0x694, a6: 103, a7: 0x690, s0: 67, s1: 0x69e, s3: 0xff, s4: 0x6c9, s6: 23, s7: 0x6ce, x0: 0xa9, x1: 0x6e5}
  - name: at byte 14 to 15
    given: {sp: 0x6ee, a2: 0x6ff, memory: {0x6ee: 0d, 0x6ff: ff}}
    run: hl.lbui.po [sp, -4], ->a0, a1; hl.lbui.po [a2, 12], ->a3, a4
    expect: {a0: 13, a1: 0x6ea, a3: 0xff, a4: 0x70b}
