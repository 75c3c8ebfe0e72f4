id: PTO-AVS-AGU-HL-SHI-UPO-EXEC-001
summary: "HL.SHI.UPO: elements, lanes"
instruction: HL.SHI.UPO
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x7f0d802c6a038000, a1: 0xa5a, memory: {0xa58: 3df2ff7f45b8}}
    run: hl.shi.upo a0, [a1, 11], ->a2
    expect: {a2: 0xa65, memory: {0xa5a: 0080}}
  - name: the largest
    given: {a0: 0x98123a3132497fff, a1: 0x9a4, memory: {0x9a2: 225d008055f8}}
    run: hl.shi.upo a0, [a1, -13], ->a2
    expect: {a2: 0x997, memory: {0x9a4: ff7f}}
  - name: mixed bytes
    given: {a0: 0x5b8d5c1a087e5fc, a1: 0x44e, memory: {0x44c: 6eb2031ae96e}}
    run: hl.shi.upo a0, [a1, 1], ->a2
    expect: {a2: 0x44f, memory: {0x44e: fce5}}
  - name: their complement
    given: {a0: 0x92c52f9d29631a03, a1: 0x56e, memory: {0x56c: cf33fce5da45}}
    run: hl.shi.upo a0, [a1, 2], ->a2
    expect: {a2: 0x570, memory: {0x56e: 031a}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x52b25ff926dbbc6b, a0: 0x600, a2: 0x3034734e03f2c1f2, a3: 0x622, a5: 0x630230ac4a5b97ab, a6: 0x644, ra: 0xdb517ceceb9d2ccd, s0: 0x666, s2: 0xb4099c102d1da1ce, s3: 0x688, s5: 0xb6a29ba46083ab91, s6: 0x6aa, s8: 0xa61af279977f2b8a, x0: 0x6cc, memory: {0x600: 51f4, 0x622: 8b08, 0x644: 3fba, 0x666: eb3a, 0x688: fb1f, 0x6aa: 879f, 0x6cc: 67f0}}
    run: |
      hl.shi.upo sp, [a0, 14], ->a1
      hl.shi.upo a2, [a3, -4], ->a4
      hl.shi.upo a5, [a6, -6], ->a7
      hl.shi.upo ra, [s0, 10], ->s1
      hl.shi.upo s2, [s3, -10], ->s4
      hl.shi.upo s5, [s6, -9], ->s7
      hl.shi.upo s8, [x0, 3], ->x1
    expect: {a1: 0x60e, a4: 0x61e, a7: 0x63e, s1: 0x670, s4: 0x67e, s7: 0x6a1, x1: 0x6cf, memory: {0x600: 6bbc, 0x622: f2c1, 0x644: ab97, 0x666: cd2c, 0x688: cea1, 0x6aa: 91ab, 0x6cc: 8a2b}}
  - name: at byte 14
    given: {sp: 0x5273c475f7740359, a0: 0x6ee, memory: {0x6ee: cda3}}
    run: hl.shi.upo sp, [a0, 8], ->a1
    expect: {a1: 0x6f6, memory: {0x6ee: 5903}}
