id: PTO-AVS-AGU-HL-SWI-UPO-BOUND-001
summary: "HL.SWI.UPO: offsets, crossings, last places"
instruction: HL.SWI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.swi.upo a0, [a1, 4], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xe9bff14edd08baaa, a0: 0x8d8, a2: 0x41c0a4b77ddd80f2, a3: 0x76c, a5: 0xe73a6a328535364d, a6: 0x5a8, ra: 0x8d5815833da73ad8, s0: 0x9d0, s2: 0x3988109340883d64, s3: 0x964, memory: {0x5a8: 333f74cc, 0x76c: 3516743f, 0x8d8: c3680ebc, 0x964: afef03ca, 0x9d0: 63244c8d}}
    run: |
      hl.swi.upo sp, [a0, 0], ->a1
      hl.swi.upo a2, [a3, 1], ->a4
      hl.swi.upo a5, [a6, -1], ->a7
      hl.swi.upo ra, [s0, 0xffff], ->s1
      hl.swi.upo s2, [s3, -0x10000], ->s4
    expect: {a1: 0x8d8, a4: 0x76d, a7: 0x5a7, s1: 0x109cf, s4: 0xffffffffffff0964, memory: {0x5a8: 4d363585, 0x76c: f280dd7d, 0x8d8: aaba08dd, 0x964: 643d8840, 0x9d0: d83aa73d}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x8957eeaca5dc5831, a1: 0x53c, memory: {0x53c: dd4ade8c}}
    expect: {a2: 0x540, memory: {0x53c: 3158dca5}}
  - name: down across a line
    given: {a0: 0x6cb69a172505db41, a1: 0xa80, memory: {0xa80: 1109021d}}
    run: hl.swi.upo a0, [a1, -4], ->a2
    expect: {a2: 0xa7c, memory: {0xa80: 41db0525}}
  - name: up across a page
    given: {a0: 0x9b4530ffe56bd2ed, a1: 0x4ffc, memory_size: 32768, memory: {0x4ffc: 8b8639ca}}
    expect: {a2: 0x5000, memory: {0x4ffc: edd26be5}}
  - name: down across a page
    given: {a0: 0xc9784e1b21b3aa68, a1: 0xf000, memory_size: 65536, memory: {0xf000: e11a46ef}}
    run: hl.swi.upo a0, [a1, -4], ->a2
    expect: {a2: 0xeffc, memory: {0xf000: 68aab321}}
  - name: down past 0
    given: {a0: 0x6db316807f8a58e5, a1: 4, memory: {0x4: 77019d4a}}
    run: hl.swi.upo a0, [a1, -8], ->a2
    expect: {a2: -4, memory: {0x4: e5588a7f}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x2abe3e430b5d6eeb, a1: 0xffc, memory: {0xffc: 37deb0b2}}
    run: hl.swi.upo a0, [a1, 15], ->a2
    expect: {a2: 0x100b, memory: {0xffc: eb6e5d0b}}
  - name: the end of an application's memory
    given: {a0: 0x18c53cc5e03d3c9d, a1: 0xbfc, ring: 2, memory: {0xbfc: eb904616}}
    run: hl.swi.upo a0, [a1, 10], ->a2
    expect: {a2: 0xc06, memory: {0xbfc: 9d3c3de0}}
