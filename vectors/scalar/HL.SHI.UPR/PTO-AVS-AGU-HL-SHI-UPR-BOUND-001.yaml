id: PTO-AVS-AGU-HL-SHI-UPR-BOUND-001
summary: "HL.SHI.UPR: offsets, crossings, last places"
instruction: HL.SHI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.shi.upr a0, [a1, 2], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x272c1f7522d76e00, a0: 0x770, a2: 0x19284345952b2c49, a3: 0x82b, a5: 0x93fe33860b6e70ad, a6: 0x8fb, ra: 0xd3cc9888b2ebedc1, s0: 0xffffffffffff0897, s2: 0xfd3d3be4e6e7968c, s3: 0x104fe, memory: {0x4fe: bde6, 0x770: db47, 0x82c: 5914, 0x896: 91ce, 0x8fa: 2fde}}
    run: |
      hl.shi.upr sp, [a0, 0], ->a1
      hl.shi.upr a2, [a3, 1], ->a4
      hl.shi.upr a5, [a6, -1], ->a7
      hl.shi.upr ra, [s0, 0xffff], ->s1
      hl.shi.upr s2, [s3, -0x10000], ->s4
    expect: {a1: 0x770, a4: 0x82c, a7: 0x8fa, s1: 0x896, s4: 0x4fe, memory: {0x4fe: 8c96, 0x770: 006e, 0x82c: 492c, 0x896: c1ed, 0x8fa: ad70}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xc91fd3be92db65f7, a1: 0x53e, memory: {0x540: b33b}}
    expect: {a2: 0x540, memory: {0x540: f765}}
  - name: down across a line
    given: {a0: 0x30b780b374ffe6c7, a1: 0xa80, memory: {0xa7e: afaa}}
    run: hl.shi.upr a0, [a1, -2], ->a2
    expect: {a2: 0xa7e, memory: {0xa7e: c7e6}}
  - name: up across a page
    given: {a0: 0x18a32a620487bb30, a1: 0x4ffe, memory_size: 32768, memory: {0x5000: 3b28}}
    expect: {a2: 0x5000, memory: {0x5000: 30bb}}
  - name: down across a page
    given: {a0: 0x768a9b6d415adc53, a1: 0xf000, memory_size: 65536, memory: {0xeffe: 5963}}
    run: hl.shi.upr a0, [a1, -2], ->a2
    expect: {a2: 0xeffe, memory: {0xeffe: 53dc}}
  - name: up past the top
    given: {a0: 0x18ec07ddb22ddfd0, a1: -2, memory: {0x2: b1ca}}
    run: hl.shi.upr a0, [a1, 4], ->a2
    expect: {a2: 2, memory: {0x2: d0df}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x5c237375cfa4cecd, a1: 0x1003, ring: 1, memory: {0xffe: 494c}}
    run: hl.shi.upr a0, [a1, -5], ->a2
    expect: {a2: 0xffe, memory: {0xffe: cdce}}
  - name: the end of an application's memory
    given: {a0: 0x6b2d9d3a4d86f3, a1: 0xbfd, ring: 12, memory: {0xbfe: 23ac}}
    run: hl.shi.upr a0, [a1, 1], ->a2
    expect: {a2: 0xbfe, memory: {0xbfe: f386}}
