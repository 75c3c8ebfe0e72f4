id: PTO-AVS-AGU-HL-SBI-PR-EXEC-001
summary: "HL.SBI.PR: elements, lanes"
instruction: HL.SBI.PR
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x553048681b9ded80, a1: 0xacd, memory: {0xac5: cbab7f4f94}}
    run: hl.sbi.pr a0, [a1, -6], ->a2
    expect: {a2: 0xac7, memory: {0xac7: 80}}
  - name: the largest
    given: {a0: 0xa27cff8eff96cb7f, a1: 0x70a, memory: {0x6fd: 8672808b0d}}
    run: hl.sbi.pr a0, [a1, -11], ->a2
    expect: {a2: 0x6ff, memory: {0x6ff: 7f}}
  - name: mixed bytes
    given: {a0: 0x1ecac2fdf6f30dca, a1: 0x661, memory: {0x669: 345b351c5f}}
    run: hl.sbi.pr a0, [a1, 10], ->a2
    expect: {a2: 0x66b, memory: {0x66b: ca}}
  - name: their complement
    given: {a0: 0xe80d36882d198735, a1: 0x6ff, memory: {0x704: 971eca9748}}
    run: hl.sbi.pr a0, [a1, 7], ->a2
    expect: {a2: 0x706, memory: {0x706: 35}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 6
    given: {sp: 0x3069a0533928ce95, a0: 0x5fd, a2: 0xc66b34251ebb96a0, a3: 0x613, a5: 0x3cf6e49b47e09c3a, a6: 0x615, ra: 0x125a561b3c94e57c, s0: 0x63b, s2: 0xe935362284b7d6a4, s3: 0x647, s5: 0x113cabc052e3bac, s6: 0x650, s8: 0xa79cd5e34359524a, x0: 0x672, memory: {0x600: 43, 0x611: d9, 0x622: 1d, 0x633: e3, 0x644: c3, 0x655: 23, 0x666: 43}}
    run: |
      hl.sbi.pr sp, [a0, 3], ->a1
      hl.sbi.pr a2, [a3, -2], ->a4
      hl.sbi.pr a5, [a6, 13], ->a7
      hl.sbi.pr ra, [s0, -8], ->s1
      hl.sbi.pr s2, [s3, -3], ->s4
      hl.sbi.pr s5, [s6, 5], ->s7
      hl.sbi.pr s8, [x0, -12], ->x1
    expect: {a1: 0x600, a4: 0x611, a7: 0x622, s1: 0x633, s4: 0x644, s7: 0x655, x1: 0x666, memory: {0x600: 95, 0x611: a0, 0x622: 3a, 0x633: 7c, 0x644: a4, 0x655: ac, 0x666: 4a}}
  - name: at byte 7 to 13
    given: {sp: 0xee0b3af46e46337a, a0: 0x67e, a2: 0xa1f9f9d2011bfe41, a3: 0x680, a5: 0xbaea0486efb37e3, a6: 0x693, ra: 0x390554d51d214139, s0: 0x69b, s2: 0x113edca3d27bd48b, s3: 0x6be, s5: 0x7a6cf0058bcdd23d, s6: 0x6c5, s8: 0xca1b7c6ad84231cb, x0: 0x6df, memory: {0x677: 75, 0x688: 13, 0x699: 23, 0x6aa: 03, 0x6bb: a7, 0x6cc: 67, 0x6dd: 79}}
    run: |
      hl.sbi.pr sp, [a0, -7], ->a1
      hl.sbi.pr a2, [a3, 8], ->a4
      hl.sbi.pr a5, [a6, 6], ->a7
      hl.sbi.pr ra, [s0, 15], ->s1
      hl.sbi.pr s2, [s3, -3], ->s4
      hl.sbi.pr s5, [s6, 7], ->s7
      hl.sbi.pr s8, [x0, -2], ->x1
    expect: {a1: 0x677, a4: 0x688, a7: 0x699, s1: 0x6aa, s4: 0x6bb, s7: 0x6cc, x1: 0x6dd, memory: {0x677: 7a, 0x688: 41, 0x699: e3, 0x6aa: 39, 0x6bb: 8b, 0x6cc: 3d, 0x6dd: cb}}
  - name: at byte 14 to 15
    given: {sp: 0x49eebc3c97bc0798, a0: 0x6f5, a2: 0x165ae784738b947b, a3: 0x707, memory: {0x6ee: 5d, 0x6ff: 6d}}
    run: hl.sbi.pr sp, [a0, -7], ->a1; hl.sbi.pr a2, [a3, -8], ->a4
    expect: {a1: 0x6ee, a4: 0x6ff, memory: {0x6ee: 98, 0x6ff: 7b}}
