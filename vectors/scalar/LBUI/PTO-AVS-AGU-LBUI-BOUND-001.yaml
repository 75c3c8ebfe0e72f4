id: PTO-AVS-AGU-LBUI-BOUND-001
summary: "LBUI: offsets, crossings, last places"
instruction: LBUI
origin: avs fill, with the model's results
given: {a1: -91}
run: lbui [a0, 1], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x972, a1: 0x741, a3: 0x67d, a5: -11, a7: 0xf3d, memory: {0x67c: 6f, 0x73d: 3500000000a3, 0x7f4: 61, 0x972: bf}}
    run: lbui [sp, 0], ->a0; lbui [a1, 1], ->a2; lbui [a3, -1], ->a4; lbui [a5, 0x7ff], ->a6; lbui [a7, -0x800], ->ra
    expect: {a0: 0xbf, a2: 0xa3, a4: 111, a6: 97, ra: 53}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x540: b1}}
    expect: {a1: 0xb1}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7f: 03}}
    run: lbui [a0, -1], ->a1
    expect: {a1: 3}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x5000: 9f}}
    expect: {a1: 0x9f}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xefff: 2d}}
    run: lbui [a0, -1], ->a1
    expect: {a1: 45}
  - name: up past the top
    given: {a0: -1, memory: {0x1: c1}}
    run: lbui [a0, 2], ->a1
    expect: {a1: 0xc1}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1006, memory: {0xfff: 2b}}
    run: lbui [a0, -7], ->a1
    expect: {a1: 43}
  - name: the end of an application's memory
    given: {a0: 0xbfd, ring: 2, memory: {0xbff: 49}}
    run: lbui [a0, 2], ->a1
    expect: {a1: 73}
