id: PTO-AVS-AGU-HL-LHI-UPR-BOUND-001
summary: "HL.LHI.UPR: offsets, crossings, last places"
instruction: HL.LHI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lhi.upr [a0, 2], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x56c, a2: 0x4b5, a5: 0x549, ra: 0xffffffffffff061f, s2: 0x106fe, memory: {0x4b6: cb04, 0x548: 5572, 0x56c: 3988, 0x61e: 79df, 0x6fe: fdfd}}
    run: |
      hl.lhi.upr [sp, 0], ->a0, a1
      hl.lhi.upr [a2, 1], ->a3, a4
      hl.lhi.upr [a5, -1], ->a6, a7
      hl.lhi.upr [ra, 0xffff], ->s0, s1
      hl.lhi.upr [s2, -0x10000], ->s3, s4
    expect: {a0: 0xffffffffffff8839, a1: 0x56c, a3: 0x4cb, a4: 0x4b6, a6: 0x7255, a7: 0x548, s0: 0xffffffffffffdf79, s1: 0x61e, s3: 0xfffffffffffffdfd, s4: 0x6fe}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 51a5}}
    expect: {a1: 0xffffffffffffa551, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: b77a}}
    run: hl.lhi.upr [a0, -2], ->a1, a2
    expect: {a1: 0x7ab7, a2: 0xa7e}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: 29fb}}
    expect: {a1: 0xfffffffffffffb29, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: 7b06}}
    run: hl.lhi.upr [a0, -2], ->a1, a2
    expect: {a1: 0x67b, a2: 0xeffe}
  - name: up past the top
    given: {a0: -2, memory: {0x2: 9f04}}
    run: hl.lhi.upr [a0, 4], ->a1, a2
    expect: {a1: 0x49f, a2: 2}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x1006, memory: {0xffe: 5f97}}
    run: hl.lhi.upr [a0, -8], ->a1, a2
    expect: {a1: 0xffffffffffff975f, a2: 0xffe}
  - name: the end of an application's memory
    given: {a0: 0xc0c, ring: 2, memory: {0xbfe: f181}}
    run: hl.lhi.upr [a0, -14], ->a1, a2
    expect: {a1: 0xffffffffffff81f1, a2: 0xbfe}
