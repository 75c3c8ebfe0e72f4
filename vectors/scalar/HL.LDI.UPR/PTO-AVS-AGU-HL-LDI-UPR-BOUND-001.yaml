id: PTO-AVS-AGU-HL-LDI-UPR-BOUND-001
summary: "HL.LDI.UPR: offsets, crossings, last places"
instruction: HL.LDI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.ldi.upr [a0, 8], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x590, a2: 0x75f, a5: 0x731, ra: 0xffffffffffff09a9, s2: 0x10828, memory: {0x590: af2a13972e853e50, 0x730: 87cca9623c69cb02, 0x760: 4bfa1c84fea3d1d8, 0x828: 15b28afb488cdfb0, 0x9a8: 6dfe3819dd97ed71}}
    run: |
      hl.ldi.upr [sp, 0], ->a0, a1
      hl.ldi.upr [a2, 1], ->a3, a4
      hl.ldi.upr [a5, -1], ->a6, a7
      hl.ldi.upr [ra, 0xffff], ->s0, s1
      hl.ldi.upr [s2, -0x10000], ->s3, s4
    expect: {a0: 0x503e852e97132aaf, a1: 0x590, a3: 0xd8d1a3fe841cfa4b, a4: 0x760, a6: 0x2cb693c62a9cc87, a7: 0x730, s0: 0x71ed97dd1938fe6d, s1: 0x9a8, s3: 0xb0df8c48fb8ab215, s4: 0x828}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x538, memory: {0x540: b7613c3a100ee41f}}
    expect: {a1: 0x1fe40e103a3c61b7, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa78: 83562bcbb6364d59}}
    run: hl.ldi.upr [a0, -8], ->a1, a2
    expect: {a1: 0x594d36b6cb2b5683, a2: 0xa78}
  - name: up across a page
    given: {a0: 0x4ff8, memory_size: 32768, memory: {0x5000: 43b548671b2d3160}}
    expect: {a1: 0x60312d1b6748b543, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeff8: 2b07307ade2eace8}}
    run: hl.ldi.upr [a0, -8], ->a1, a2
    expect: {a1: 0xe8ac2ede7a30072b, a2: 0xeff8}
  - name: up past the top
    given: {a0: -8, memory: {0x8: f3faf1d268ef4685}}
    run: hl.ldi.upr [a0, 16], ->a1, a2
    expect: {a1: 0x8546ef68d2f1faf3, a2: 8}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x1007, ring: 1, memory: {0xff8: 29f4670638fb5789}}
    run: hl.ldi.upr [a0, -15], ->a1, a2
    expect: {a1: 0x8957fb380667f429, a2: 0xff8}
  - name: the end of an application's memory
    given: {a0: 0xc02, ring: 2, memory: {0xbf8: 91f2c5c69aa56707}}
    run: hl.ldi.upr [a0, -10], ->a1, a2
    expect: {a1: 0x767a59ac6c5f291, a2: 0xbf8}
