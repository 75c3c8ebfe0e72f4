id: PTO-AVS-AGU-HL-SHI-UPO-BOUND-001
summary: "HL.SHI.UPO: offsets, crossings, last places"
instruction: HL.SHI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.shi.upo a0, [a1, 2], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x28e7a9b4aa2e245a, a0: 0x5d8, a2: 0x55b13e17c7371244, a3: 0x8f4, a5: 0x90e0a719838b71d5, a6: 0x798, ra: 0xdccf5801546928a, s0: 0xaa0, s2: 0x5ac28bd7dfb62d1c, s3: 0x944, memory: {0x5d8: 917c, 0x798: 13b3, 0x8f4: 8903, 0x944: e168, 0xaa0: a5ed}}
    run: |
      hl.shi.upo sp, [a0, 0], ->a1
      hl.shi.upo a2, [a3, 1], ->a4
      hl.shi.upo a5, [a6, -1], ->a7
      hl.shi.upo ra, [s0, 0xffff], ->s1
      hl.shi.upo s2, [s3, -0x10000], ->s4
    expect: {a1: 0x5d8, a4: 0x8f5, a7: 0x797, s1: 0x10a9f, s4: 0xffffffffffff0944, memory: {0x5d8: 5a24, 0x798: d571, 0x8f4: 4412, 0x944: 1c2d, 0xaa0: 8a92}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xfe9efbd304f27038, a1: 0x53e, memory: {0x53e: e3c5}}
    expect: {a2: 0x540, memory: {0x53e: 3870}}
  - name: down across a line
    given: {a0: 0x380a36676673eada, a1: 0xa80, memory: {0xa80: 9382}}
    run: hl.shi.upo a0, [a1, -2], ->a2
    expect: {a2: 0xa7e, memory: {0xa80: daea}}
  - name: up across a page
    given: {a0: 0x25c83c54befe392e, a1: 0x4ffe, memory_size: 32768, memory: {0x4ffe: 373d}}
    expect: {a2: 0x5000, memory: {0x4ffe: 2e39}}
  - name: down across a page
    given: {a0: 0x48f5f581555474dd, a1: 0xf000, memory_size: 65536, memory: {0xf000: e90e}}
    run: hl.shi.upo a0, [a1, -2], ->a2
    expect: {a2: 0xeffe, memory: {0xf000: dd74}}
  - name: down past 0
    given: {a0: 0x44cffc2be1c31643, a1: 2, memory: {0x2: 8fba}}
    run: hl.shi.upo a0, [a1, -4], ->a2
    expect: {a2: -2, memory: {0x2: 4316}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xa0fc1a0ed6b315b2, a1: 0xffe, memory: {0xffe: 6911}}
    run: hl.shi.upo a0, [a1, -13], ->a2
    expect: {a2: 0xff1, memory: {0xffe: b215}}
  - name: the end of an application's memory
    given: {a0: 0xff347265e8aa63e2, a1: 0xbfe, ring: 2, memory: {0xbfe: 5576}}
    run: hl.shi.upo a0, [a1, -4], ->a2
    expect: {a2: 0xbfa, memory: {0xbfe: e263}}
