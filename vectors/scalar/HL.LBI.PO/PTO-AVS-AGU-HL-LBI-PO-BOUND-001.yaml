id: PTO-AVS-AGU-HL-LBI-PO-BOUND-001
summary: "HL.LBI.PO: offsets, crossings, last places"
instruction: HL.LBI.PO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lbi.po [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x787, a2: 0x634, a5: 0x6f6, ra: 0xa92, s2: 0x87d, memory: {0x634: cd, 0x6f6: 69, 0x787: 6b, 0x87d: 07, 0xa92: a1}}
    run: hl.lbi.po [sp, 0], ->a0, a1; hl.lbi.po [a2, 1], ->a3, a4; hl.lbi.po [a5, -1], ->a6, a7; hl.lbi.po [ra, 0xffff], ->s0, s1; hl.lbi.po [s2, -0x10000], ->s3, s4
    expect: {a0: 107, a1: 0x787, a3: -51, a4: 0x635, a6: 105, a7: 0x6f5, s0: -95, s1: 0x10a91, s3: 7, s4: 0xffffffffffff087d}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x53f: c9}}
    expect: {a1: -55, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa80: 29}}
    run: hl.lbi.po [a0, -1], ->a1, a2
    expect: {a1: 41, a2: 0xa7f}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x4fff: 73}}
    expect: {a1: 115, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xf000: 05}}
    run: hl.lbi.po [a0, -1], ->a1, a2
    expect: {a1: 5, a2: 0xefff}
  - name: down past 0
    given: {a0: 1, memory: {0x1: 85}}
    run: hl.lbi.po [a0, -2], ->a1, a2
    expect: {a1: -123, a2: -1}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfff, ring: 1, memory: {0xfff: 6f}}
    run: hl.lbi.po [a0, -2], ->a1, a2
    expect: {a1: 111, a2: 0xffd}
  - name: the end of an application's memory
    given: {a0: 0xbff, ring: 14, memory: {0xbff: 8f}}
    run: hl.lbi.po [a0, 5], ->a1, a2
    expect: {a1: -113, a2: 0xc04}
