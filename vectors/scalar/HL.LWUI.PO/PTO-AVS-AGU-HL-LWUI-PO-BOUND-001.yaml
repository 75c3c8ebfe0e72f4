id: PTO-AVS-AGU-HL-LWUI-PO-BOUND-001
summary: "HL.LWUI.PO: offsets, crossings, last places"
instruction: HL.LWUI.PO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lwui.po [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x740, a2: 0xad8, a5: 0x5b0, ra: 0x60c, s2: 0x690, memory: {0x5b0: f387642f, 0x60c: c344ea71, 0x690: 6bac7e42, 0x740: 8bdfd3a2, 0xad8: 6f5b2df5}}
    run: |
      hl.lwui.po [sp, 0], ->a0, a1
      hl.lwui.po [a2, 1], ->a3, a4
      hl.lwui.po [a5, -1], ->a6, a7
      hl.lwui.po [ra, 0xffff], ->s0, s1
      hl.lwui.po [s2, -0x10000], ->s3, s4
    expect: {a0: 0xa2d3df8b, a1: 0x740, a3: 0xf52d5b6f, a4: 0xadc, a6: 0x2f6487f3, a7: 0x5ac, s0: 0x71ea44c3, s1: 0x40608, s3: 0x427eac6b, s4: 0xfffffffffffc0690}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x53c: 1d170222}}
    expect: {a1: 0x2202171d, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa80: 475b6924}}
    run: hl.lwui.po [a0, -1], ->a1, a2
    expect: {a1: 0x24695b47, a2: 0xa7c}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x4ffc: 39096f75}}
    expect: {a1: 0x756f0939, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xf000: f31f9841}}
    run: hl.lwui.po [a0, -1], ->a1, a2
    expect: {a1: 0x41981ff3, a2: 0xeffc}
  - name: down past 0
    given: {a0: 4, memory: {0x4: 15095bc9}}
    run: hl.lwui.po [a0, -2], ->a1, a2
    expect: {a1: 0xc95b0915, a2: -4}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, ring: 1, memory: {0xffc: 114e9edf}}
    run: hl.lwui.po [a0, 8], ->a1, a2
    expect: {a1: 0xdf9e4e11, a2: 0x101c}
  - name: the end of an application's memory
    given: {a0: 0xbfc, ring: 3, memory: {0xbfc: cb49479e}}
    run: hl.lwui.po [a0, -5], ->a1, a2
    expect: {a1: 0x9e4749cb, a2: 0xbe8}
