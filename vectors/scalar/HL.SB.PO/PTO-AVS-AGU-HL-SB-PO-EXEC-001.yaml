id: PTO-AVS-AGU-HL-SB-PO-EXEC-001
summary: "HL.SB.PO: elements, lanes"
instruction: HL.SB.PO
origin: avs fill, with the model's results
run: hl.sb.po a0, [a1, a2], ->a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a3: -91}
  cases:
  - name: the smallest
    given: {a0: 0x1669c17122309380, a1: 0x6d6, a2: -12, memory: {0x6d4: eea97fc536}}
    expect: {a3: 0x6ca, memory: {0x6d6: 80}}
  - name: the largest
    given: {a0: 0xda462d6fed632d7f, a1: 0x65e, a2: -6, memory: {0x65c: 41d9803116}}
    expect: {a3: 0x658, memory: {0x65e: 7f}}
  - name: mixed bytes
    given: {a0: 0x52f71680b63227cf, a1: 0x8a0, a2: -11, memory: {0x89e: e1653015eb}}
    expect: {a3: 0x895, memory: {0x8a0: cf}}
  - name: their complement
    given: {a0: 0xa3c2c2b2b824e730, a1: 0x5db, a2: -3, memory: {0x5d9: 1f1fcf2b3f}}
    expect: {a3: 0x5d8, memory: {0x5db: 30}}
- rule: An element may lie in any lane of a wide bus
  run: hl.sb.po sp, [a0, a1], ->a2; hl.sb.po a3, [a4, a5], ->a6; hl.sb.po a7, [ra, s0], ->s1; hl.sb.po s2, [s3, s4], ->s5; hl.sb.po s6, [s7, s8], ->x0
  cases:
  - name: at byte 0 to 4
    given: {sp: 0xc5553752dd5895e9, a0: 0x600, a1: -6, a3: 0x12acf62da98b48ac, a4: 0x611, a5: 14, a7: 0xfb7168c3a292b402, ra: 0x622, s0: 10, s2: 0xdeb8b53ed309eb3b, s3: 0x633, s4: 1, s6: 0x5b8bfbb89c535711, s7: 0x644, s8: -15, memory: {0x600: a1, 0x611: 55, 0x622: dd, 0x633: 1f, 0x644: e1}}
    expect: {a2: 0x5fa, a6: 0x61f, s1: 0x62c, s5: 0x634, x0: 0x635, memory: {0x600: e9, 0x611: ac, 0x622: 02, 0x633: 3b, 0x644: 11}}
  - name: at byte 5 to 9
    given: {sp: 0xe8c46a6ba834f1c5, a0: 0x655, a1: 2, a3: 0x900ba84f479a35cd, a4: 0x666, a5: 6, a7: 0x96f2369105f2cda8, ra: 0x677, s0: -8, s2: 0xda6ae7089ea1af30, s3: 0x688, s4: 5, s6: 0x1139ed6571c7e794, s7: 0x699, s8: 11, memory: {0x655: 91, 0x666: c3, 0x677: 39, 0x688: 27, 0x699: c9}}
    expect: {a2: 0x657, a6: 0x66c, s1: 0x66f, s5: 0x68d, x0: 0x6a4, memory: {0x655: c5, 0x666: cd, 0x677: a8, 0x688: 30, 0x699: 94}}
  - name: at byte 10 to 14
    given: {sp: 0xf86bce65babd52f5, a0: 0x6aa, a1: 14, a3: 0xb2148dc8f7604dc7, a4: 0x6bb, a5: 5, a7: 0xcaa1867794951745, ra: 0x6cc, s0: 3, s2: 0x7b7d4b1aa4feb5fd, s3: 0x6dd, s4: -12, s6: 0xc4a3d6b7a12ad8c6, s7: 0x6ee, s8: -13, memory: {0x6aa: c3, 0x6bb: 0b, 0x6cc: 33, 0x6dd: 19, 0x6ee: a9}}
    expect: {a2: 0x6b8, a6: 0x6c0, s1: 0x6cf, s5: 0x6d1, x0: 0x6e1, memory: {0x6aa: f5, 0x6bb: c7, 0x6cc: 45, 0x6dd: fd, 0x6ee: c6}}
  - name: at byte 15
    given: {sp: 0xfcffd52209d928c, a0: 0x6ff, a1: 10, memory: {0x6ff: fb}}
    run: hl.sb.po sp, [a0, a1], ->a2
    expect: {a2: 0x709, memory: {0x6ff: 8c}}
