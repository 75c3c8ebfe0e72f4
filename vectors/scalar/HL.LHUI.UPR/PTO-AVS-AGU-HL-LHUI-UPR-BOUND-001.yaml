id: PTO-AVS-AGU-HL-LHUI-UPR-BOUND-001
summary: "HL.LHUI.UPR: offsets, crossings, last places"
instruction: HL.LHUI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lhui.upr [a0, 2], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x6fa, a2: 0x6cf, a5: 0x6f9, ra: 0xffffffffffff0a05, s2: 0x1082e, memory: {0x6d0: a9e2, 0x6f8: 8924f1a5, 0x82e: 43cc, 0xa04: df3e}}
    run: |
      hl.lhui.upr [sp, 0], ->a0, a1
      hl.lhui.upr [a2, 1], ->a3, a4
      hl.lhui.upr [a5, -1], ->a6, a7
      hl.lhui.upr [ra, 0xffff], ->s0, s1
      hl.lhui.upr [s2, -0x10000], ->s3, s4
    expect: {a0: 0xa5f1, a1: 0x6fa, a3: 0xe2a9, a4: 0x6d0, a6: 0x2489, a7: 0x6f8, s0: 0x3edf, s1: 0xa04, s3: 0xcc43, s4: 0x82e}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 5961}}
    expect: {a1: 0x6159, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: adc6}}
    run: hl.lhui.upr [a0, -2], ->a1, a2
    expect: {a1: 0xc6ad, a2: 0xa7e}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: 736b}}
    expect: {a1: 0x6b73, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: 810d}}
    run: hl.lhui.upr [a0, -2], ->a1, a2
    expect: {a1: 0xd81, a2: 0xeffe}
  - name: up past the top
    given: {a0: -2, memory: {0x2: fd8e}}
    run: hl.lhui.upr [a0, 4], ->a1, a2
    expect: {a1: 0x8efd, a2: 2}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x1006, memory: {0xffe: d399}}
    run: hl.lhui.upr [a0, -8], ->a1, a2
    expect: {a1: 0x99d3, a2: 0xffe}
  - name: the end of an application's memory
    given: {a0: 0xbf0, ring: 2, memory: {0xbfe: d563}}
    run: hl.lhui.upr [a0, 14], ->a1, a2
    expect: {a1: 0x63d5, a2: 0xbfe}
