id: PTO-AVS-AGU-HL-LHUI-PR-BOUND-001
summary: "HL.LHUI.PR: offsets, crossings, last places"
instruction: HL.LHUI.PR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lhui.pr [a0, -1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x968, a2: 0x90e, a5: 0x556, ra: 0xfffffffffffe06f4, s2: 0x20940, memory: {0x554: cf4e, 0x6f2: 0750, 0x910: 2130, 0x940: 55f8, 0x968: 3db5}}
    run: |
      hl.lhui.pr [sp, 0], ->a0, a1
      hl.lhui.pr [a2, 1], ->a3, a4
      hl.lhui.pr [a5, -1], ->a6, a7
      hl.lhui.pr [ra, 0xffff], ->s0, s1
      hl.lhui.pr [s2, -0x10000], ->s3, s4
    expect: {a0: 0xb53d, a1: 0x968, a3: 0x3021, a4: 0x910, a6: 0x4ecf, a7: 0x554, s0: 0x5007, s1: 0x6f2, s3: 0xf855, s4: 0x940}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 77d7}}
    run: hl.lhui.pr [a0, 1], ->a1, a2
    expect: {a1: 0xd777, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: 1de1}}
    expect: {a1: 0xe11d, a2: 0xa7e}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: ad35}}
    run: hl.lhui.pr [a0, 1], ->a1, a2
    expect: {a1: 0x35ad, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: d733}}
    expect: {a1: 0x33d7, a2: 0xeffe}
  - name: up past the top
    given: {a0: -2, memory: {0x2: 0d39}}
    run: hl.lhui.pr [a0, 2], ->a1, a2
    expect: {a1: 0x390d, a2: 2}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x100c, memory: {0xffe: 25d6}}
    run: hl.lhui.pr [a0, -7], ->a1, a2
    expect: {a1: 0xd625, a2: 0xffe}
  - name: the end of an application's memory
    given: {a0: 0xc00, ring: 2, memory: {0xbfe: 0749}}
    expect: {a1: 0x4907, a2: 0xbfe}
