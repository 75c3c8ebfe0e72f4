id: PTO-AVS-AGU-HL-LHI-PR-BOUND-001
summary: "HL.LHI.PR: offsets, crossings, last places"
instruction: HL.LHI.PR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lhi.pr [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x8bc, a2: 0x654, a5: 0x8b0, ra: 0xfffffffffffe0566, s2: 0x207aa, memory: {0x564: 0d68, 0x656: f103, 0x7aa: eb89, 0x8ae: 0b16, 0x8bc: 6d3d}}
    run: hl.lhi.pr [sp, 0], ->a0, a1; hl.lhi.pr [a2, 1], ->a3, a4; hl.lhi.pr [a5, -1], ->a6, a7; hl.lhi.pr [ra, 0xffff], ->s0, s1; hl.lhi.pr [s2, -0x10000], ->s3, s4
    expect: {a0: 0x3d6d, a1: 0x8bc, a3: 0x3f1, a4: 0x656, a6: 0x160b, a7: 0x8ae, s0: 0x680d, s1: 0x564, s3: 0xffffffffffff89eb, s4: 0x7aa}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 0b6a}}
    expect: {a1: 0x6a0b, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: ef69}}
    run: hl.lhi.pr [a0, -1], ->a1, a2
    expect: {a1: 0x69ef, a2: 0xa7e}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: f5aa}}
    expect: {a1: 0xffffffffffffaaf5, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: 7b77}}
    run: hl.lhi.pr [a0, -1], ->a1, a2
    expect: {a1: 0x777b, a2: 0xeffe}
  - name: up past the top
    given: {a0: -2, memory: {0x2: 8370}}
    run: hl.lhi.pr [a0, 2], ->a1, a2
    expect: {a1: 0x7083, a2: 2}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff6, memory: {0xffe: 195c}}
    run: hl.lhi.pr [a0, 4], ->a1, a2
    expect: {a1: 0x5c19, a2: 0xffe}
  - name: the end of an application's memory
    given: {a0: 0xbe6, ring: 9, memory: {0xbfe: 49f6}}
    run: hl.lhi.pr [a0, 12], ->a1, a2
    expect: {a1: 0xfffffffffffff649, a2: 0xbfe}
