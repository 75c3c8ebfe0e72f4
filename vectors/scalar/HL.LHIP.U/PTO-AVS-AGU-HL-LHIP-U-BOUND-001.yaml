id: PTO-AVS-AGU-HL-LHIP-U-BOUND-001
summary: "HL.LHIP.U: offsets, crossings, last places"
instruction: HL.LHIP.U
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lhip.u [a0, 2], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x5e6, a2: 0xa9f, a5: 0x779, ra: 0xffffffffffff06b1, s2: 0x10a2e, memory: {0x5e6: 25398503, 0x6b0: 95d2a1a7, 0x778: cb605547, 0xa2e: e92c4d3b, 0xaa0: e5ceaf37}}
    run: hl.lhip.u [sp, 0], ->a0, a1; hl.lhip.u [a2, 1], ->a3, a4; hl.lhip.u [a5, -1], ->a6, a7; hl.lhip.u [ra, 0xffff], ->s0, s1; hl.lhip.u [s2, -0x10000], ->s3, s4
    expect: {a0: 0x3925, a1: 0x385, a3: 0xffffffffffffcee5, a4: 0x37af, a6: 0x60cb, a7: 0x4755, s0: 0xffffffffffffd295, s1: 0xffffffffffffa7a1, s3: 0x2ce9, s4: 0x3b4d}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: f1f66fd4}}
    expect: {a1: 0xfffffffffffff6f1, a2: 0xffffffffffffd46f}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: 6365a34d}}
    run: hl.lhip.u [a0, -2], ->a1, a2
    expect: {a1: 0x6563, a2: 0x4da3}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: a70a5f76}}
    expect: {a1: 0xaa7, a2: 0x765f}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: 8ded0371}}
    run: hl.lhip.u [a0, -2], ->a1, a2
    expect: {a1: 0xffffffffffffed8d, a2: 0x7103}
  - name: up past the top
    given: {a0: -2, memory: {0x2: ad95f192}}
    run: hl.lhip.u [a0, 4], ->a1, a2
    expect: {a1: 0xffffffffffff95ad, a2: 0xffffffffffff92f1}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x100b, memory: {0xffc: 55827166}}
    run: hl.lhip.u [a0, -15], ->a1, a2
    expect: {a1: 0xffffffffffff8255, a2: 0x6671}
  - name: the end of an application's memory
    given: {a0: 0xc01, ring: 2, memory: {0xbfc: e53743b9}}
    run: hl.lhip.u [a0, -5], ->a1, a2
    expect: {a1: 0x37e5, a2: 0xffffffffffffb943}
