id: PTO-AVS-AGU-HL-LBUI-PR-BOUND-001
summary: "HL.LBUI.PR: offsets, crossings, last places"
instruction: HL.LBUI.PR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lbui.pr [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x729, a2: 0x892, a5: 0x94d, ra: 0xffffffffffff0525, s2: 0x107b6, memory: {0x524: 75, 0x729: 45, 0x7b6: e3, 0x893: 23, 0x94c: 01}}
    run: |
      hl.lbui.pr [sp, 0], ->a0, a1
      hl.lbui.pr [a2, 1], ->a3, a4
      hl.lbui.pr [a5, -1], ->a6, a7
      hl.lbui.pr [ra, 0xffff], ->s0, s1
      hl.lbui.pr [s2, -0x10000], ->s3, s4
    expect: {a0: 69, a1: 0x729, a3: 35, a4: 0x893, a6: 1, a7: 0x94c, s0: 117, s1: 0x524, s3: 0xe3, s4: 0x7b6}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x540: 13}}
    expect: {a1: 19, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7f: e9}}
    run: hl.lbui.pr [a0, -1], ->a1, a2
    expect: {a1: 0xe9, a2: 0xa7f}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x5000: 0d}}
    expect: {a1: 13, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xefff: e5}}
    run: hl.lbui.pr [a0, -1], ->a1, a2
    expect: {a1: 0xe5, a2: 0xefff}
  - name: up past the top
    given: {a0: -1, memory: {0x1: 03}}
    run: hl.lbui.pr [a0, 2], ->a1, a2
    expect: {a1: 3, a2: 1}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff7, memory: {0xfff: ab}}
    run: hl.lbui.pr [a0, 8], ->a1, a2
    expect: {a1: 0xab, a2: 0xfff}
  - name: the end of an application's memory
    given: {a0: 0xbf2, ring: 2, memory: {0xbff: 7b}}
    run: hl.lbui.pr [a0, 13], ->a1, a2
    expect: {a1: 123, a2: 0xbff}
