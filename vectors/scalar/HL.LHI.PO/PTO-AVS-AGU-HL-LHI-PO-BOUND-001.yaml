id: PTO-AVS-AGU-HL-LHI-PO-BOUND-001
summary: "HL.LHI.PO: offsets, crossings, last places"
instruction: HL.LHI.PO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lhi.po [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x7d4, a2: 0x99c, a5: 0x8fe, ra: 0x4b2, s2: 0x4c0, memory: {0x4b2: afcc, 0x4c0: 85b7, 0x7d4: df91, 0x8fe: db6c, 0x99c: 498e}}
    run: hl.lhi.po [sp, 0], ->a0, a1; hl.lhi.po [a2, 1], ->a3, a4; hl.lhi.po [a5, -1], ->a6, a7; hl.lhi.po [ra, 0xffff], ->s0, s1; hl.lhi.po [s2, -0x10000], ->s3, s4
    expect: {a0: 0xffffffffffff91df, a1: 0x7d4, a3: 0xffffffffffff8e49, a4: 0x99e, a6: 0x6cdb, a7: 0x8fc, s0: 0xffffffffffffccaf, s1: 0x204b0, s3: 0xffffffffffffb785, s4: 0xfffffffffffe04c0}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x53e: 67ad}}
    expect: {a1: 0xffffffffffffad67, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa80: ff58}}
    run: hl.lhi.po [a0, -1], ->a1, a2
    expect: {a1: 0x58ff, a2: 0xa7e}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x4ffe: ff01}}
    expect: {a1: 0x1ff, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xf000: 07e0}}
    run: hl.lhi.po [a0, -1], ->a1, a2
    expect: {a1: 0xffffffffffffe007, a2: 0xeffe}
  - name: down past 0
    given: {a0: 2, memory: {0x2: 5d19}}
    run: hl.lhi.po [a0, -2], ->a1, a2
    expect: {a1: 0x195d, a2: -2}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffe, ring: 1, memory: {0xffe: fbd1}}
    run: hl.lhi.po [a0, -9], ->a1, a2
    expect: {a1: 0xffffffffffffd1fb, a2: 0xfec}
  - name: the end of an application's memory
    given: {a0: 0xbfe, ring: 2, memory: {0xbfe: dfe4}}
    run: hl.lhi.po [a0, 10], ->a1, a2
    expect: {a1: 0xffffffffffffe4df, a2: 0xc12}
