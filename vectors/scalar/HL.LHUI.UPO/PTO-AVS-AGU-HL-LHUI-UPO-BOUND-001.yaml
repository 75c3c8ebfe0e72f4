id: PTO-AVS-AGU-HL-LHUI-UPO-BOUND-001
summary: "HL.LHUI.UPO: offsets, crossings, last places"
instruction: HL.LHUI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lhui.upo [a0, 2], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x49a, a2: 0x536, a5: 0x9d0, ra: 0x612, s2: 0xaf2, memory: {0x49a: f37c, 0x536: c135, 0x612: 4fe4, 0x9d0: d565, 0xaf2: ef1e}}
    run: |
      hl.lhui.upo [sp, 0], ->a0, a1
      hl.lhui.upo [a2, 1], ->a3, a4
      hl.lhui.upo [a5, -1], ->a6, a7
      hl.lhui.upo [ra, 0xffff], ->s0, s1
      hl.lhui.upo [s2, -0x10000], ->s3, s4
    expect: {a0: 0x7cf3, a1: 0x49a, a3: 0x35c1, a4: 0x537, a6: 0x65d5, a7: 0x9cf, s0: 0xe44f, s1: 0x10611, s3: 0x1eef, s4: 0xffffffffffff0af2}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x53e: 35fb}}
    expect: {a1: 0xfb35, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa80: cf64}}
    run: hl.lhui.upo [a0, -2], ->a1, a2
    expect: {a1: 0x64cf, a2: 0xa7e}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x4ffe: 312b}}
    expect: {a1: 0x2b31, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xf000: a56b}}
    run: hl.lhui.upo [a0, -2], ->a1, a2
    expect: {a1: 0x6ba5, a2: 0xeffe}
  - name: down past 0
    given: {a0: 2, memory: {0x2: b3fb}}
    run: hl.lhui.upo [a0, -4], ->a1, a2
    expect: {a1: 0xfbb3, a2: -2}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffe, ring: 1, memory: {0xffe: e3f4}}
    run: hl.lhui.upo [a0, -4], ->a1, a2
    expect: {a1: 0xf4e3, a2: 0xffa}
  - name: the end of an application's memory
    given: {a0: 0xbfe, ring: 7, memory: {0xbfe: af32}}
    run: hl.lhui.upo [a0, 4], ->a1, a2
    expect: {a1: 0x32af, a2: 0xc02}
