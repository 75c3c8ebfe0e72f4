id: PTO-AVS-AGU-HL-LWUIP-BOUND-001
summary: "HL.LWUIP: offsets, crossings, last places"
instruction: HL.LWUIP
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lwuip [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xa74, a2: 0xa9c, a5: 0x5b4, ra: 0xfffffffffffc081c, s2: 0x40a84, memory: {0x5b0: 3d43a66d5b6762de, 0x818: 5b6851e713f8267e, 0xa74: efb983d4dd742656, 0xa84: d3c65fbab75bb3fb, 0xaa0: e5fa1332e5f27bba}}
    run: hl.lwuip [sp, 0], ->a0, a1; hl.lwuip [a2, 1], ->a3, a4; hl.lwuip [a5, -1], ->a6, a7; hl.lwuip [ra, 0xffff], ->s0, s1; hl.lwuip [s2, -0x10000], ->s3, s4
    expect: {a0: 0xd483b9ef, a1: 0x562674dd, a3: 0x3213fae5, a4: 0xba7bf2e5, a6: 0x6da6433d, a7: 0xde62675b, s0: 0xe751685b, s1: 0x7e26f813, s3: 0xba5fc6d3, s4: 0xfbb35bb7}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: 271d503d9114f8e8}}
    expect: {a1: 0x3d501d27, a2: 0xe8f81491}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: 07a459929b691aa3}}
    run: hl.lwuip [a0, -1], ->a1, a2
    expect: {a1: 0x9259a407, a2: 0xa31a699b}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: 751b4103896168a4}}
    expect: {a1: 0x3411b75, a2: 0xa4686189}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: 154f9e8e3b1fed58}}
    run: hl.lwuip [a0, -1], ->a1, a2
    expect: {a1: 0x8e9e4f15, a2: 0x58ed1f3b}
  - name: up past the top
    given: {a0: -4, memory: {0x4: f3e1d89205820970}}
    run: hl.lwuip [a0, 2], ->a1, a2
    expect: {a1: 0x92d8e1f3, a2: 0x70098205}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x1034, ring: 1, memory: {0xff8: f13c4180f1775cf1}}
    run: hl.lwuip [a0, -15], ->a1, a2
    expect: {a1: 0x80413cf1, a2: 0xf15c77f1}
  - name: the end of an application's memory
    given: {a0: 0xbc8, ring: 2, memory: {0xbf8: 354f4a212b58e61f}}
    run: hl.lwuip [a0, 12], ->a1, a2
    expect: {a1: 0x214a4f35, a2: 0x1fe6582b}
