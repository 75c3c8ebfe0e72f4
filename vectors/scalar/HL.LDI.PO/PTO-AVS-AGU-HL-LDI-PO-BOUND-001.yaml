id: PTO-AVS-AGU-HL-LDI-PO-BOUND-001
summary: "HL.LDI.PO: offsets, crossings, last places"
instruction: HL.LDI.PO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.ldi.po [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x5c8, a2: 0x7c0, a7: 0x890, s1: 0x8e8, memory: {0x5c8: d1b6619adc4dd1f2, 0x7c0: 67ff15b2fdecfb05, 0x890: 25ff40e5916e8366, 0x8e8: c72846ca28e0cc61}}
    run: hl.ldi.po [sp, 0], ->a0, a1; hl.ldi.po [a2, 1], ->a3, a4; hl.ldi.po [a2, -1], ->a5, a6; hl.ldi.po [a7, 0xffff], ->ra, s0; hl.ldi.po [s1, -0x10000], ->s2, s3
    expect: {a0: 0xf2d14ddc9a61b6d1, a1: 0x5c8, a3: 0x5fbecfdb215ff67, a4: 0x7c8, a5: 0x5fbecfdb215ff67, a6: 0x7b8, ra: 0x66836e91e540ff25, s0: 0x80888, s2: 0x61cce028ca4628c7, s3: 0xfffffffffff808e8}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x538, memory: {0x538: 13755b4d136a091b}}
    expect: {a1: 0x1b096a134d5b7513, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa80: 27dffa53b3b576dc}}
    run: hl.ldi.po [a0, -1], ->a1, a2
    expect: {a1: 0xdc76b5b353fadf27, a2: 0xa78}
  - name: up across a page
    given: {a0: 0x4ff8, memory_size: 32768, memory: {0x4ff8: 11ce0b33a356088a}}
    expect: {a1: 0x8a0856a3330bce11, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xf000: e72555a4e2e31b4d}}
    run: hl.ldi.po [a0, -1], ->a1, a2
    expect: {a1: 0x4d1be3e2a45525e7, a2: 0xeff8}
  - name: down past 0
    given: {a0: 8, memory: {0x8: 71b0c1fed4c6817e}}
    run: hl.ldi.po [a0, -2], ->a1, a2
    expect: {a1: 0x7e81c6d4fec1b071, a2: -8}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff8, memory: {0xff8: e5f8dc609e10a55b}}
    run: hl.ldi.po [a0, -7], ->a1, a2
    expect: {a1: 0x5ba5109e60dcf8e5, a2: 0xfc0}
  - name: the end of an application's memory
    given: {a0: 0xbf8, ring: 2, memory: {0xbf8: 57727e61d8216c47}}
    run: hl.ldi.po [a0, 11], ->a1, a2
    expect: {a1: 0x476c21d8617e7257, a2: 0xc50}
