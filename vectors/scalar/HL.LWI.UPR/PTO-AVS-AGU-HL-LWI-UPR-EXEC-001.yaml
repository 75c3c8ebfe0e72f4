id: PTO-AVS-AGU-HL-LWI-UPR-EXEC-001
summary: "HL.LWI.UPR: elements, lanes"
instruction: HL.LWI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0xa8e, memory: {0xa8a: 5141000000803b2c}}
    run: hl.lwi.upr [a0, -2], ->a1, a2
    expect: {a1: 0xffffffff80000000, a2: 0xa8c}
  - name: the largest
    given: {a0: 0xa60, memory: {0xa66: 7529ffffff7fa30c}}
    run: hl.lwi.upr [a0, 8], ->a1, a2
    expect: {a1: 0x7fffffff, a2: 0xa68}
  - name: mixed bytes
    given: {a0: 0x7fe, memory: {0x7fe: f41f6b5b54e3b0e6}}
    run: hl.lwi.upr [a0, 2], ->a1, a2
    expect: {a1: 0xffffffffe3545b6b, a2: 0x800}
  - name: their complement
    given: {a0: 0xadf, memory: {0xade: 683994a4ab1c2454}}
    run: hl.lwi.upr [a0, 1], ->a1, a2
    expect: {a1: 0x1caba494, a2: 0xae0}
  - name: zero, from address 0
    given: {a0: -15}
    run: hl.lwi.upr [a0, 15], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5fb, a2: 0x650, a5: 0x67d, ra: 0x6d8, memory: {0x600: 8dae858b, 0x644: e705f231, 0x688: eb06a23c, 0x6cc: 114c6cc6}}
    run: hl.lwi.upr [sp, 5], ->a0, a1; hl.lwi.upr [a2, -12], ->a3, a4; hl.lwi.upr [a5, 11], ->a6, a7; hl.lwi.upr [ra, -12], ->s0, s1
    expect: {a0: 0xffffffff8b85ae8d, a1: 0x600, a3: 0x31f205e7, a4: 0x644, a6: 0x3ca206eb, a7: 0x688, s0: 0xffffffffc66c4c11, s1: 0x6cc}
