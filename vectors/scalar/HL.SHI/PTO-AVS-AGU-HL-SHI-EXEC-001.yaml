id: PTO-AVS-AGU-HL-SHI-EXEC-001
summary: "HL.SHI: elements, lanes"
instruction: HL.SHI
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x4f4eef59727f8000, a1: 0x99e, memory: {0x9b6: 6b2eff7f4209}}
    run: hl.shi a0, [a1, 13]
    expect: {memory: {0x9b8: 0080}}
  - name: the largest
    given: {a0: 0xf7a4e80a79bb7fff, a1: 0x628, memory: {0x634: 5a2f0080ed03}}
    run: hl.shi a0, [a1, 7]
    expect: {memory: {0x636: ff7f}}
  - name: mixed bytes
    given: {a0: 0x1cd2836be9ebfeb6, a1: 0x87a, memory: {0x87e: c84449010e26}}
    run: hl.shi a0, [a1, 3]
    expect: {memory: {0x880: b6fe}}
  - name: their complement
    given: {a0: 0xe9124df121d30149, a1: 0x80c, memory: {0x81c: 61ccb6fe5dc1}}
    run: hl.shi a0, [a1, 9]
    expect: {memory: {0x81e: 4901}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14
    given: {sp: 0xd94143321c829958, a0: 0x60e, a1: 0x18482d9f7aa1ce4f, a2: 0x626, a3: 0x1d3c8985186dd176, a4: 0x658, a5: 0xf94637e7748d69f2, a6: 0x676, a7: 0xa3b2e81db11ec1a5, ra: 0x67a, s0: 0xd1439795fce1787, s1: 0x6c8, s2: 0xa1969cab1be25d59, s3: 0x6c4, s4: 0xb2082158722a0786, s5: 0x6d0, memory: {0x600: b7f4, 0x622: ed40, 0x644: 25c5, 0x666: cb58, 0x688: c556, 0x6aa: d950, 0x6cc: a9a4, 0x6ee: 23b9}}
    run: |
      hl.shi sp, [a0, -7]
      hl.shi a1, [a2, -2]
      hl.shi a3, [a4, -10]
      hl.shi a5, [a6, -8]
      hl.shi a7, [ra, 7]
      hl.shi s0, [s1, -15]
      hl.shi s2, [s3, 4]
      hl.shi s4, [s5, 15]
    expect: {memory: {0x600: 5899, 0x622: 4fce, 0x644: 76d1, 0x666: f269, 0x688: a5c1, 0x6aa: 8717, 0x6cc: 595d, 0x6ee: 8607}}
