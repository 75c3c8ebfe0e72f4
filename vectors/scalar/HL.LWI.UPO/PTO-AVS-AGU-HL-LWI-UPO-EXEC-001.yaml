id: PTO-AVS-AGU-HL-LWI-UPO-EXEC-001
summary: "HL.LWI.UPO: elements, lanes"
instruction: HL.LWI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x598, memory: {0x596: 615b000000803fa9}}
    run: hl.lwi.upo [a0, -8], ->a1, a2
    expect: {a1: 0xffffffff80000000, a2: 0x590}
  - name: the largest
    given: {a0: 0x9f8, memory: {0x9f6: 3e16ffffff7f8646}}
    run: hl.lwi.upo [a0, -7], ->a1, a2
    expect: {a1: 0x7fffffff, a2: 0x9f1}
  - name: mixed bytes
    given: {a0: 0xa74, memory: {0xa72: 1761b1d72aef21fc}}
    run: hl.lwi.upo [a0, -10], ->a1, a2
    expect: {a1: 0xffffffffef2ad7b1, a2: 0xa6a}
  - name: their complement
    given: {a0: 0xa28, memory: {0xa26: acc14e28d5102618}}
    run: hl.lwi.upo [a0, 15], ->a1, a2
    expect: {a1: 0x10d5284e, a2: 0xa37}
  - name: zero, from address 0
    run: hl.lwi.upo [a0, -15], ->a1, a2
    expect: {a1: 0, a2: -15}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a2: 0x644, a5: 0x688, ra: 0x6cc, memory: {0x600: cda506a1, 0x644: 254dba85, 0x688: 9d926d60, 0x6cc: 9588a9c0}}
    run: hl.lwi.upo [sp, -7], ->a0, a1; hl.lwi.upo [a2, -3], ->a3, a4; hl.lwi.upo [a5, -10], ->a6, a7; hl.lwi.upo [ra, -15], ->s0, s1
    expect: {a0: 0xffffffffa106a5cd, a1: 0x5f9, a3: 0xffffffff85ba4d25, a4: 0x641, a6: 0x606d929d, a7: 0x67e, s0: 0xffffffffc0a98895, s1: 0x6bd}
