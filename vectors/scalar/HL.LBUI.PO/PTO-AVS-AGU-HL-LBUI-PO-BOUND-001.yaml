id: PTO-AVS-AGU-HL-LBUI-PO-BOUND-001
summary: "HL.LBUI.PO: offsets, crossings, last places"
instruction: HL.LBUI.PO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lbui.po [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x4b2, a2: 0x907, a5: 0x70b, ra: 0x995, s2: 0x4a9, memory: {0x4a9: 75, 0x4b2: 69, 0x70b: 85, 0x907: 79, 0x995: f5}}
    run: |
      hl.lbui.po [sp, 0], ->a0, a1
      hl.lbui.po [a2, 1], ->a3, a4
      hl.lbui.po [a5, -1], ->a6, a7
      hl.lbui.po [ra, 0xffff], ->s0, s1
      hl.lbui.po [s2, -0x10000], ->s3, s4
    expect: {a0: 105, a1: 0x4b2, a3: 121, a4: 0x908, a6: 0x85, a7: 0x70a, s0: 0xf5, s1: 0x10994, s3: 117, s4: 0xffffffffffff04a9}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x53f: 4d}}
    expect: {a1: 77, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa80: b1}}
    run: hl.lbui.po [a0, -1], ->a1, a2
    expect: {a1: 0xb1, a2: 0xa7f}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x4fff: db}}
    expect: {a1: 0xdb, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xf000: 83}}
    run: hl.lbui.po [a0, -1], ->a1, a2
    expect: {a1: 0x83, a2: 0xefff}
  - name: down past 0
    given: {a0: 1, memory: {0x1: 35}}
    run: hl.lbui.po [a0, -2], ->a1, a2
    expect: {a1: 53, a2: -1}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfff, ring: 1, memory: {0xfff: ad}}
    run: hl.lbui.po [a0, 15], ->a1, a2
    expect: {a1: 0xad, a2: 0x100e}
  - name: the end of an application's memory
    given: {a0: 0xbff, ring: 2, memory: {0xbff: a3}}
    run: hl.lbui.po [a0, 5], ->a1, a2
    expect: {a1: 0xa3, a2: 0xc04}
