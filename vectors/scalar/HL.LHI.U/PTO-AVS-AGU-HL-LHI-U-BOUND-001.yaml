id: PTO-AVS-AGU-HL-LHI-U-BOUND-001
summary: "HL.LHI.U: offsets, crossings, last places"
instruction: HL.LHI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhi.u [a0, 2], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x4fe, a1: 0x673, a3: 0x98f, a5: 0xffffffffffe008b7, a7: 0x200798, memory: {0x4fe: 814b, 0x674: d3ab, 0x798: 9b51, 0x8b6: abf5, 0x98e: 11c6}}
    run: hl.lhi.u [sp, 0], ->a0; hl.lhi.u [a1, 1], ->a2; hl.lhi.u [a3, -1], ->a4; hl.lhi.u [a5, 0x1fffff], ->a6; hl.lhi.u [a7, -0x200000], ->ra
    expect: {a0: 0x4b81, a2: 0xffffffffffffabd3, a4: 0xffffffffffffc611, a6: 0xfffffffffffff5ab, ra: 0x519b}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 91f9}}
    expect: {a1: 0xfffffffffffff991}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: e94a}}
    run: hl.lhi.u [a0, -2], ->a1
    expect: {a1: 0x4ae9}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: 1bf6}}
    expect: {a1: 0xfffffffffffff61b}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: 49d6}}
    run: hl.lhi.u [a0, -2], ->a1
    expect: {a1: 0xffffffffffffd649}
  - name: up past the top
    given: {a0: -2, memory: {0x2: e17f}}
    run: hl.lhi.u [a0, 4], ->a1
    expect: {a1: 0x7fe1}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1006, ring: 1, memory: {0xffe: 3d24}}
    run: hl.lhi.u [a0, -8], ->a1
    expect: {a1: 0x243d}
  - name: the end of an application's memory
    given: {a0: 0xbf3, ring: 2, memory: {0xbfe: ab0e}}
    run: hl.lhi.u [a0, 11], ->a1
    expect: {a1: 0xeab}
