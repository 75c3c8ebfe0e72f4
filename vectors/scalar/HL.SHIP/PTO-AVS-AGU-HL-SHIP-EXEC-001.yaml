id: PTO-AVS-AGU-HL-SHIP-EXEC-001
summary: "HL.SHIP: elements, lanes"
instruction: HL.SHIP
origin: avs fill, with the model's results
run: hl.ship a0, a1, [a2, -4]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x2e3b90a5113f8000, a1: 0xd9941f05149d7fff, a2: 0x70a, memory: {0x700: 6dd9ff7f0080cae6}}
    expect: {memory: {0x702: 0080ff7f}}
  - name: the largest
    given: {a0: 0x8f18ffe761f77fff, a1: 0x6c17743791858001, a2: 0x60e, memory: {0x60a: 1cbf0080fe7feaa6}}
    run: hl.ship a0, a1, [a2, -1]
    expect: {memory: {0x60c: ff7f0180}}
  - name: mixed bytes
    given: {a0: 0x6950c006ff03c3c8, a1: 0xdf9e1929b2213c37, a2: 0xac0, memory: {0xac2: 7649373cc8c3db1c}}
    run: hl.ship a0, a1, [a2, 2]
    expect: {memory: {0xac4: c8c3373c}}
  - name: their complement
    given: {a0: 0xc22f2fea7eaf3c37, a1: 0x214520dbe44fc3c8, a2: 0x61c, memory: {0x612: 4078c8c3373c08ca}}
    expect: {memory: {0x614: 373cc8c3}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x1b0a1a74d6db04af, a0: 0xab7bc141de89b921, a1: 0x602, a2: 0x784d6d9e743ab660, a3: 0xa0543aa5a5e26d0b, a4: 0x60e, a5: 0x66f840123e945e67, a6: 0xc58db21c438cd3d6, a7: 0x654, ra: 0x6e874b8c11ee8402, s0: 0x4859edf39f224b9f, s1: 0x67e, s2: 0x8a261db0fcd546a6, s3: 0x5d3d0e31e73beef6, s4: 0x68c, s5: 0xcfeebb538522c03f, s6: 0x5e583b559b0ce436, s7: 0x6a2, s8: 0x9cd2a37e5cf43f, x0: 0xfeda29b5e4ed8f54, x1: 0x6c2, memory: {0x600: a922290c, 0x622: 373be742, 0x644: 0944190d, 0x666: ff784d52, 0x688: 49d7b73b, 0x6aa: 05e1b792, 0x6cc: ef686fe9}}
    run: |
      hl.ship sp, a0, [a1, -1]
      hl.ship a2, a3, [a4, 10]
      hl.ship a5, a6, [a7, -8]
      hl.ship ra, s0, [s1, -12]
      hl.ship s2, s3, [s4, -2]
      hl.ship s5, s6, [s7, 4]
      hl.ship s8, x0, [x1, 5]
    expect: {memory: {0x600: af0421b9, 0x622: 60b60b6d, 0x644: 675ed6d3, 0x666: 02849f4b, 0x688: a646f6ee, 0x6aa: 3fc036e4, 0x6cc: 3ff4548f}}
  - name: at byte 14
    given: {sp: 0x22ea43ae3ae65f9d, a0: 0x76fa698f64d325, a1: 0x70a, memory: {0x6ee: e993bba3}}
    run: hl.ship sp, a0, [a1, -14]
    expect: {memory: {0x6ee: 9d5f25d3}}
