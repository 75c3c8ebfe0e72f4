id: PTO-AVS-AGU-HL-LHI-UPO-BOUND-001
summary: "HL.LHI.UPO: offsets, crossings, last places"
instruction: HL.LHI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lhi.upo [a0, 2], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x4e8, a2: 0x70e, a5: 0x7ba, ra: 0x5b2, s2: 0x854, memory: {0x4e8: 070c, 0x5b2: 51c4, 0x70e: dbf1, 0x7ba: e523, 0x854: 7f73}}
    run: |
      hl.lhi.upo [sp, 0], ->a0, a1
      hl.lhi.upo [a2, 1], ->a3, a4
      hl.lhi.upo [a5, -1], ->a6, a7
      hl.lhi.upo [ra, 0xffff], ->s0, s1
      hl.lhi.upo [s2, -0x10000], ->s3, s4
    expect: {a0: 0xc07, a1: 0x4e8, a3: 0xfffffffffffff1db, a4: 0x70f, a6: 0x23e5, a7: 0x7b9, s0: 0xffffffffffffc451, s1: 0x105b1, s3: 0x737f, s4: 0xffffffffffff0854}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x53e: 43de}}
    expect: {a1: 0xffffffffffffde43, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa80: c5ce}}
    run: hl.lhi.upo [a0, -2], ->a1, a2
    expect: {a1: 0xffffffffffffcec5, a2: 0xa7e}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x4ffe: 830c}}
    expect: {a1: 0xc83, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xf000: b918}}
    run: hl.lhi.upo [a0, -2], ->a1, a2
    expect: {a1: 0x18b9, a2: 0xeffe}
  - name: down past 0
    given: {a0: 2, memory: {0x2: 9354}}
    run: hl.lhi.upo [a0, -4], ->a1, a2
    expect: {a1: 0x5493, a2: -2}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffe, ring: 1, memory: {0xffe: 975d}}
    run: hl.lhi.upo [a0, -7], ->a1, a2
    expect: {a1: 0x5d97, a2: 0xff7}
  - name: the end of an application's memory
    given: {a0: 0xbfe, ring: 2, memory: {0xbfe: 2581}}
    run: hl.lhi.upo [a0, 5], ->a1, a2
    expect: {a1: 0xffffffffffff8125, a2: 0xc03}
