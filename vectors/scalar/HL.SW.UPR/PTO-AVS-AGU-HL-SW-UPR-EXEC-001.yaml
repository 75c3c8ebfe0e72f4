id: PTO-AVS-AGU-HL-SW-UPR-EXEC-001
summary: "HL.SW.UPR: elements, lanes"
instruction: HL.SW.UPR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sw.upr a0, [a1, a2], ->a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: 8}
  cases:
  - name: the smallest
    given: {a0: 0x52920cd180000000, a1: 0x77c, memory: {0x782: 3686ffffff7fc903}}
    expect: {a3: 0x784, memory: {0x784: 00000080}}
  - name: the largest
    given: {a0: 0x908cbf6f7fffffff, a1: 0x464, memory: {0x46a: 4dde00000080a56c}}
    expect: {a3: 0x46c, memory: {0x46c: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x694e082fd4038598, a1: 0x54f, a2: 9, memory: {0x556: e5bd677afc2bcb19}}
    expect: {a3: 0x558, memory: {0x558: 988503d4}}
  - name: their complement
    given: {a0: 0xe3b3778f2bfc7a67, a1: 0x765, a2: -9, memory: {0x75a: b3f0988503d437cb}}
    expect: {a3: 0x75c, memory: {0x75c: 677afc2b}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x658e532a35258415, a0: 0x60b, a1: -11, a3: 0x7c6023a14d216370, a4: 0x637, a5: 13, a7: 0x53cb6c433d85b265, ra: 0x685, s0: 3, s2: 0x81ac25717a7fb084, s3: 0x6cb, s4: 1, memory: {0x600: 7b01573f, 0x644: 4f7eeac4, 0x688: 653a865b, 0x6cc: c9a99b85}}
    run: hl.sw.upr sp, [a0, a1], ->a2; hl.sw.upr a3, [a4, a5], ->a6; hl.sw.upr a7, [ra, s0], ->s1; hl.sw.upr s2, [s3, s4], ->s5
    expect: {a2: 0x600, a6: 0x644, s1: 0x688, s5: 0x6cc, memory: {0x600: 15842535, 0x644: 7063214d, 0x689: b2853d, 0x6cc: 84b07f7a}}
