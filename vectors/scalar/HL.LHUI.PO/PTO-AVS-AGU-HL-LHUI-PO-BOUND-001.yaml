id: PTO-AVS-AGU-HL-LHUI-PO-BOUND-001
summary: "HL.LHUI.PO: offsets, crossings, last places"
instruction: HL.LHUI.PO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lhui.po [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x9de, a2: 0xa8a, a5: 0xa10, ra: 0x9b8, s2: 0x624, memory: {0x624: 4fd3, 0x9b8: 1fe2, 0x9de: 67fb, 0xa10: 9760, 0xa8a: 5701}}
    run: |
      hl.lhui.po [sp, 0], ->a0, a1
      hl.lhui.po [a2, 1], ->a3, a4
      hl.lhui.po [a5, -1], ->a6, a7
      hl.lhui.po [ra, 0xffff], ->s0, s1
      hl.lhui.po [s2, -0x10000], ->s3, s4
    expect: {a0: 0xfb67, a1: 0x9de, a3: 0x157, a4: 0xa8c, a6: 0x6097, a7: 0xa0e, s0: 0xe21f, s1: 0x209b6, s3: 0xd34f, s4: 0xfffffffffffe0624}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x53e: 5526}}
    expect: {a1: 0x2655, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa80: fb14}}
    run: hl.lhui.po [a0, -1], ->a1, a2
    expect: {a1: 0x14fb, a2: 0xa7e}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x4ffe: df90}}
    expect: {a1: 0x90df, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xf000: 212d}}
    run: hl.lhui.po [a0, -1], ->a1, a2
    expect: {a1: 0x2d21, a2: 0xeffe}
  - name: down past 0
    given: {a0: 2, memory: {0x2: 2539}}
    run: hl.lhui.po [a0, -2], ->a1, a2
    expect: {a1: 0x3925, a2: -2}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffe, memory: {0xffe: 117d}}
    run: hl.lhui.po [a0, -11], ->a1, a2
    expect: {a1: 0x7d11, a2: 0xfe8}
  - name: the end of an application's memory
    given: {a0: 0xbfe, ring: 3, memory: {0xbfe: df1c}}
    run: hl.lhui.po [a0, -5], ->a1, a2
    expect: {a1: 0x1cdf, a2: 0xbf4}
