id: PTO-AVS-AGU-HL-SHI-UPR-EXEC-001
summary: "HL.SHI.UPR: elements, lanes"
instruction: HL.SHI.UPR
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x7a0ae692fe298000, a1: 0x458, memory: {0x44c: c687ff7fefec}}
    run: hl.shi.upr a0, [a1, -10], ->a2
    expect: {a2: 0x44e, memory: {0x44e: 0080}}
  - name: the largest
    given: {a0: 0xf93da9112b1f7fff, a1: 0xa4b, memory: {0xa40: 169300801659}}
    run: hl.shi.upr a0, [a1, -9], ->a2
    expect: {a2: 0xa42, memory: {0xa42: ff7f}}
  - name: mixed bytes
    given: {a0: 0x5b8fa3f47b41ecb4, a1: 0x49a, memory: {0x4a2: 1a4f4b130ad4}}
    run: hl.shi.upr a0, [a1, 10], ->a2
    expect: {a2: 0x4a4, memory: {0x4a4: b4ec}}
  - name: their complement
    given: {a0: 0x95726bb3dbfb134b, a1: 0xa33, memory: {0xa34: e27ab4eccf51}}
    run: hl.shi.upr a0, [a1, 3], ->a2
    expect: {a2: 0xa36, memory: {0xa36: 4b13}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x28f03cc70936f9fc, a0: 0x5fc, a2: 0xe69b0c46d40d1203, a3: 0x61c, a5: 0x1ea10f5b1cf192af, a6: 0x63b, ra: 0xad67796667672b85, s0: 0x661, s2: 0xd937312c01599f5e, s3: 0x683, s5: 0xfc94ad20825cd9e5, s6: 0x69e, s8: 0x271a1bb969ec9576, x0: 0x6cd, memory: {0x600: a5cf, 0x622: 6b8f, 0x644: c9a4, 0x666: c5e4, 0x688: 6949, 0x6aa: b95b, 0x6cc: 7d94}}
    run: |
      hl.shi.upr sp, [a0, 4], ->a1
      hl.shi.upr a2, [a3, 6], ->a4
      hl.shi.upr a5, [a6, 9], ->a7
      hl.shi.upr ra, [s0, 5], ->s1
      hl.shi.upr s2, [s3, 5], ->s4
      hl.shi.upr s5, [s6, 12], ->s7
      hl.shi.upr s8, [x0, -1], ->x1
    expect: {a1: 0x600, a4: 0x622, a7: 0x644, s1: 0x666, s4: 0x688, s7: 0x6aa, x1: 0x6cc, memory: {0x600: fcf9, 0x622: 0312, 0x644: af92, 0x666: 852b, 0x688: 5e9f, 0x6aa: e5d9, 0x6cc: 7695}}
  - name: at byte 14
    given: {sp: 0xf1e5b6bb5bebbf, a0: 0x6f7, memory: {0x6ee: 11a4}}
    run: hl.shi.upr sp, [a0, -9], ->a1
    expect: {a1: 0x6ee, memory: {0x6ee: bfeb}}
