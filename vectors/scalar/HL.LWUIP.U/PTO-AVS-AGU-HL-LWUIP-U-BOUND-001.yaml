id: PTO-AVS-AGU-HL-LWUIP-U-BOUND-001
summary: "HL.LWUIP.U: offsets, crossings, last places"
instruction: HL.LWUIP.U
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lwuip.u [a0, 4], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x6e0, a2: 0x537, a5: 0x7a1, ra: 0xffffffffffff0ad1, s2: 0x10a18, memory: {0x538: f103f9a8e9b8115e, 0x6e0: 3dfd5f02d794abac, 0x7a0: 35606d9fb9a4b61e, 0xa18: cd9cba79895f992b, 0xad0: 359bd77d676a7658}}
    run: |
      hl.lwuip.u [sp, 0], ->a0, a1
      hl.lwuip.u [a2, 1], ->a3, a4
      hl.lwuip.u [a5, -1], ->a6, a7
      hl.lwuip.u [ra, 0xffff], ->s0, s1
      hl.lwuip.u [s2, -0x10000], ->s3, s4
    expect: {a0: 0x25ffd3d, a1: 0xacab94d7, a3: 0xa8f903f1, a4: 0x5e11b8e9, a6: 0x9f6d6035, a7: 0x1eb6a4b9, s0: 0x7dd79b35, s1: 0x58766a67, s3: 0x79ba9ccd, s4: 0x2b995f89}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: 7f36ccb4f76cf4b1}}
    expect: {a1: 0xb4cc367f, a2: 0xb1f46cf7}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: 6559d730cd141d6b}}
    run: hl.lwuip.u [a0, -4], ->a1, a2
    expect: {a1: 0x30d75965, a2: 0x6b1d14cd}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: cdd7ecb17980bac3}}
    expect: {a1: 0xb1ecd7cd, a2: 0xc3ba8079}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: 3784c7f007867a19}}
    run: hl.lwuip.u [a0, -4], ->a1, a2
    expect: {a1: 0xf0c78437, a2: 0x197a8607}
  - name: up past the top
    given: {a0: -4, memory: {0x4: af2afde7ff55d63f}}
    run: hl.lwuip.u [a0, 8], ->a1, a2
    expect: {a1: 0xe7fd2aaf, a2: 0x3fd655ff}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfea, memory: {0xff8: 8999ec1477857f8e}}
    run: hl.lwuip.u [a0, 14], ->a1, a2
    expect: {a1: 0x14ec9989, a2: 0x8e7f8577}
  - name: the end of an application's memory
    given: {a0: 0xbff, ring: 2, memory: {0xbf8: d716ab452f91e4bf}}
    run: hl.lwuip.u [a0, -7], ->a1, a2
    expect: {a1: 0x45ab16d7, a2: 0xbfe4912f}
