id: PTO-AVS-AGU-HL-SW-UPO-BOUND-001
summary: "HL.SW.UPO: offsets, crossings, last places"
instruction: HL.SW.UPO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sw.upo a0, [a1, a2], ->a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0xfc6513b74109b6b8, a0: 0x710, a1: 0x61581bfbad95aa1b, a3: 0x8d2ff0cae7642186, a4: 0x510, a5: 0xc0888e296f3ed5f2, a7: 0x1f5bde5af410cdd, ra: 0x8a4, s0: 0x1fedf29d9b4c8537, s2: 0x5992e8145482cdbb, s3: 0x998, s4: 0xe374f8bd515d9477, s6: 0xc2a5d0e2ab761dac, s7: 0xaa4, s8: 0x3170ed91b13e1e90, memory: {0x510: e94cd1af, 0x710: 1f3f428b, 0x8a4: f5596b6d, 0x998: 5dacb057, 0xaa4: fd79d38a}}
    run: hl.sw.upo sp, [a0, a1], ->a2; hl.sw.upo a3, [a4, a5], ->a6; hl.sw.upo a7, [ra, s0.sw], ->s1; hl.sw.upo s2, [s3, s4.sw], ->s5; hl.sw.upo s6, [s7, s8.uw], ->x0
    expect: {a2: 0x61581bfbad95b12b, a6: 0xc0888e296f3edb02, s1: 0xffffffff9b4c8ddb, s5: 0x515d9e0f, x0: 0xb13e2934, memory: {0x510: 862164e7, 0x710: b8b60941, 0x8a4: dd0c41af, 0x998: bbcd8254, 0xaa4: ac1d76ab}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0xab6c84f70c057e02, a0: 0x580, a1: 0xe1e27ea771bedb8a, a3: 0xaeade9a1370bea52, a4: 0x9f0, a5: 0x162924ddb36e2d4e, a7: 0xb8e905ffb70f3150, ra: 0x708, s0: 0xd795ab3b756a1dd2, memory: {0x580: 019c6e11, 0x708: 0d7f2ec0, 0x9f0: e9a0b526}}
    run: hl.sw.upo sp, [a0, a1.uw], ->a2; hl.sw.upo a3, [a4, a5.neg], ->a6; hl.sw.upo a7, [ra, s0.neg], ->s1
    expect: {a2: 0x71bee10a, a6: 0xe9d6db224c91dca2, s1: 0x286a54c48a95e936, memory: {0x580: 027e050c, 0x708: 50310fb7, 0x9f0: 52ea0b37}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 4}
  cases:
  - name: up across a line
    given: {a0: 0xf63d49db208803a3, a1: 0x53c, memory: {0x53c: a3e9587b}}
    expect: {a3: 0x540, memory: {0x53d: 038820}}
  - name: down across a line
    given: {a0: 0xa7d7e3ace4b3c411, a1: 0xa80, a2: -4, memory: {0xa80: 7b676205}}
    expect: {a3: 0xa7c, memory: {0xa80: 11c4b3e4}}
  - name: up across a page
    given: {a0: 0xf0f032ad403426e3, a1: 0x4ffc, memory_size: 32768, memory: {0x4ffc: 051b4227}}
    expect: {a3: 0x5000, memory: {0x4ffc: e3263440}}
  - name: down across a page
    given: {a0: 0xf61d06ac4a5deb4b, a1: 0xf000, a2: -4, memory_size: 65536, memory: {0xf000: 6d10cd03}}
    expect: {a3: 0xeffc, memory: {0xf000: 4beb5d4a}}
  - name: down past 0
    given: {a0: 0xb4bc886d4f021dc, a1: 4, a2: -8, memory: {0x4: 819f3247}}
    expect: {a3: -4, memory: {0x4: dc21f0d4}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xd3e3a302ca80660a, a1: 0xffc, a2: 7, memory: {0xffc: b56e799f}}
    expect: {a3: 0x1003, memory: {0xffc: 0a6680ca}}
  - name: the end of an application's memory
    given: {a0: 0xa4d3d7307347c05c, a1: 0xbfc, a2: 3, ring: 15, memory: {0xbfc: 81a64fe1}}
    expect: {a3: 0xbff, memory: {0xbfc: 5cc04773}}
