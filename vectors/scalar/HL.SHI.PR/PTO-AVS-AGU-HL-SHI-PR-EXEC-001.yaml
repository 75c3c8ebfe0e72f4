id: PTO-AVS-AGU-HL-SHI-PR-EXEC-001
summary: "HL.SHI.PR: elements, lanes"
instruction: HL.SHI.PR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.shi.pr a0, [a1, -13], ->a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x39e8cb5471b98000, a1: 0xadc, memory: {0xac0: ecfcff7febb1}}
    expect: {a2: 0xac2, memory: {0xac2: 0080}}
  - name: the largest
    given: {a0: 0xf9c3c0fe68e37fff, a1: 0x91c, memory: {0x928: 222100806a05}}
    run: hl.shi.pr a0, [a1, 7], ->a2
    expect: {a2: 0x92a, memory: {0x92a: ff7f}}
  - name: mixed bytes
    given: {a0: 0x7b37cbcf098ddf86, a1: 0x4b2, memory: {0x4a4: 95747920cc01}}
    run: hl.shi.pr a0, [a1, -6], ->a2
    expect: {a2: 0x4a6, memory: {0x4a6: 86df}}
  - name: their complement
    given: {a0: 0xc6affd6cf55b2079, a1: 0x9b4, memory: {0x998: 547586df8d92}}
    expect: {a2: 0x99a, memory: {0x99a: 7920}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14
    given: {sp: 0xa9b4b23c83d2d120, a0: 0x60c, a2: 0xdb9cf5265dc8d40e, a4: 0x296f42b074ccb63d, a5: 0x630, a7: 0xd2da92ef7fe86b4a, ra: 0x65e, s1: 0x3c4144ed4f4fd300, s2: 0x690, s4: 0xbeb5eb956175b69a, s5: 0x69a, s7: 0x932dd9833c620e8d, s8: 0x6be, x1: 0x4643d34d87d60a47, x2: 0x6fc, memory: {0x600: 5b96, 0x622: d10f, 0x644: fdc7, 0x666: 6324, 0x688: 8503, 0x6aa: e552, 0x6cc: c59a, 0x6ee: 0b45}}
    run: |
      hl.shi.pr sp, [a0, -6], ->a1
      hl.shi.pr a2, [a0, 11], ->a3
      hl.shi.pr a4, [a5, 10], ->a6
      hl.shi.pr a7, [ra, 4], ->s0
      hl.shi.pr s1, [s2, -4], ->s3
      hl.shi.pr s4, [s5, 8], ->s6
      hl.shi.pr s7, [s8, 7], ->x0
      hl.shi.pr x1, [x2, -7], ->x3
    expect: {a1: 0x600, a3: 0x622, a6: 0x644, s0: 0x666, s3: 0x688, s6: 0x6aa, x0: 0x6cc, x3: 0x6ee, memory: {0x600: 20d1, 0x622: 0ed4, 0x644: 3db6, 0x666: 4a6b, 0x688: 00d3, 0x6aa: 9ab6, 0x6cc: 8d0e, 0x6ee: 470a}}
