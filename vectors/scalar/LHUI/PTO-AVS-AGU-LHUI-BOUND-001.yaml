id: PTO-AVS-AGU-LHUI-BOUND-001
summary: "LHUI: offsets, crossings, last places"
instruction: LHUI
origin: avs fill, with the model's results
given: {a1: -91}
run: lhui [a0, 1], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xa4c, a1: 0x5ee, a3: 0x760, a5: 0xfffffffffffff598, a7: 0x15d0, memory: {0x596: 99b1, 0x5d0: 15a2, 0x5f0: bb53, 0x75e: d9, 0xa4c: 399c}}
    run: lhui [sp, 0], ->a0; lhui [a1, 1], ->a2; lhui [a3, -1], ->a4; lhui [a5, 0x7ff], ->a6; lhui [a7, -0x800], ->ra
    expect: {a0: 0x9c39, a2: 0x53bb, a4: 0xd9, a6: 0xb199, ra: 0xa215}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: bf05}}
    expect: {a1: 0x5bf}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: 5bba}}
    run: lhui [a0, -1], ->a1
    expect: {a1: 0xba5b}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: 65d7}}
    expect: {a1: 0xd765}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: a3ce}}
    run: lhui [a0, -1], ->a1
    expect: {a1: 0xcea3}
  - name: up past the top
    given: {a0: -2, memory: {0x2: 35f5}}
    run: lhui [a0, 2], ->a1
    expect: {a1: 0xf535}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1004, ring: 1, memory: {0xffe: e7e5}}
    run: lhui [a0, -3], ->a1
    expect: {a1: 0xe5e7}
  - name: the end of an application's memory
    given: {a0: 0xc0c, ring: 8, memory: {0xbfe: b5d1}}
    run: lhui [a0, -7], ->a1
    expect: {a1: 0xd1b5}
