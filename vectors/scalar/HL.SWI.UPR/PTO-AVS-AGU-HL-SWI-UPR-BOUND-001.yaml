id: PTO-AVS-AGU-HL-SWI-UPR-BOUND-001
summary: "HL.SWI.UPR: offsets, crossings, last places"
instruction: HL.SWI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.swi.upr a0, [a1, 4], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x5ce173d54da6eaec, a0: 0x5d0, a2: 0x7f79cd2736c1c02, a3: 0x933, a5: 0x9ab307e313f83417, a6: 0x795, ra: 0x740bd09dfc0142f1, s0: 0xffffffffffff065d, s2: 0xd2ade043cc2d4e1e, s3: 0x1054c, memory: {0x54c: 15a7e4d4, 0x5d0: 8929d5b0, 0x65c: 7b5b9bf1, 0x794: 33970a82, 0x934: ddce64c4}}
    run: |
      hl.swi.upr sp, [a0, 0], ->a1
      hl.swi.upr a2, [a3, 1], ->a4
      hl.swi.upr a5, [a6, -1], ->a7
      hl.swi.upr ra, [s0, 0xffff], ->s1
      hl.swi.upr s2, [s3, -0x10000], ->s4
    expect: {a1: 0x5d0, a4: 0x934, a7: 0x794, s1: 0x65c, s4: 0x54c, memory: {0x54c: 1e4e2dcc, 0x5d0: eceaa64d, 0x65c: f14201fc, 0x794: 1734f813, 0x934: 021c6c73}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x909fbcdf0c8ede7d, a1: 0x53c, memory: {0x540: 258bb6c3}}
    expect: {a2: 0x540, memory: {0x540: 7dde8e0c}}
  - name: down across a line
    given: {a0: 0x4c1ec85071b22a3a, a1: 0xa80, memory: {0xa7c: d31cd642}}
    run: hl.swi.upr a0, [a1, -4], ->a2
    expect: {a2: 0xa7c, memory: {0xa7c: 3a2ab271}}
  - name: up across a page
    given: {a0: 0x9a1a629025b8eb36, a1: 0x4ffc, memory_size: 32768, memory: {0x5000: 3b82d343}}
    expect: {a2: 0x5000, memory: {0x5000: 36ebb825}}
  - name: down across a page
    given: {a0: 0xb7414bbcd40bd5e9, a1: 0xf000, memory_size: 65536, memory: {0xeffc: 3fb36907}}
    run: hl.swi.upr a0, [a1, -4], ->a2
    expect: {a2: 0xeffc, memory: {0xeffc: e9d50bd4}}
  - name: up past the top
    given: {a0: 0x1253c48e217b0b9a, a1: -4, memory: {0x4: ed0c86bd}}
    run: hl.swi.upr a0, [a1, 8], ->a2
    expect: {a2: 4, memory: {0x4: 9a0b7b21}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x5198dddcecbe5b4a, a1: 0xff9, memory: {0xffc: b990a978}}
    run: hl.swi.upr a0, [a1, 3], ->a2
    expect: {a2: 0xffc, memory: {0xffc: 4a5bbeec}}
  - name: the end of an application's memory
    given: {a0: 0x4e127eb1f71f2c6b, a1: 0xbef, ring: 4, memory: {0xbfc: 61c2d134}}
    run: hl.swi.upr a0, [a1, 13], ->a2
    expect: {a2: 0xbfc, memory: {0xbfc: 6b2c1ff7}}
