id: PTO-AVS-AGU-HL-LHUI-BOUND-001
summary: "HL.LHUI: offsets, crossings, last places"
instruction: HL.LHUI
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhui [a0, 1], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xa5c, a1: 0x8a2, a3: 0x9bc, a5: 0xffffffffffc009c8, a7: 0x400a8e, memory: {0x8a4: dd13, 0x9ba: cbe6, 0x9c6: b356, 0xa5c: c9ba, 0xa8e: fbc7}}
    run: hl.lhui [sp, 0], ->a0; hl.lhui [a1, 1], ->a2; hl.lhui [a3, -1], ->a4; hl.lhui [a5, 0x1fffff], ->a6; hl.lhui [a7, -0x200000], ->ra
    expect: {a0: 0xbac9, a2: 0x13dd, a4: 0xe6cb, a6: 0x56b3, ra: 0xc7fb}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 2dbe}}
    expect: {a1: 0xbe2d}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: ffa4}}
    run: hl.lhui [a0, -1], ->a1
    expect: {a1: 0xa4ff}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: ab3e}}
    expect: {a1: 0x3eab}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: 154b}}
    run: hl.lhui [a0, -1], ->a1
    expect: {a1: 0x4b15}
  - name: up past the top
    given: {a0: -2, memory: {0x2: 297e}}
    run: hl.lhui [a0, 2], ->a1
    expect: {a1: 0x7e29}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfe8, memory: {0xffe: 29e8}}
    run: hl.lhui [a0, 11], ->a1
    expect: {a1: 0xe829}
  - name: the end of an application's memory
    given: {a0: 0xbe4, ring: 4, memory: {0xbfe: 8ff6}}
    run: hl.lhui [a0, 13], ->a1
    expect: {a1: 0xf68f}
