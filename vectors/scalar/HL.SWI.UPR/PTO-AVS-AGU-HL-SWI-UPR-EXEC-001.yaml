id: PTO-AVS-AGU-HL-SWI-UPR-EXEC-001
summary: "HL.SWI.UPR: elements, lanes"
instruction: HL.SWI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x3567acff80000000, a1: 0x939, memory: {0x93a: aac0ffffff7f975f}}
    run: hl.swi.upr a0, [a1, 3], ->a2
    expect: {a2: 0x93c, memory: {0x93c: 00000080}}
  - name: the largest
    given: {a0: 0x91bef8cb7fffffff, a1: 0x53d, memory: {0x54a: e669000000808088}}
    run: hl.swi.upr a0, [a1, 15], ->a2
    expect: {a2: 0x54c, memory: {0x54c: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x30063eb9eb63061f, a1: 0x502, memory: {0x50a: 6ca4e0f99c14c123}}
    run: hl.swi.upr a0, [a1, 10], ->a2
    expect: {a2: 0x50c, memory: {0x50c: 1f0663eb}}
  - name: their complement
    given: {a0: 0xf30ff76f149cf9e0, a1: 0x4a4, memory: {0x4a6: 0eac1f0663ebf82a}}
    run: hl.swi.upr a0, [a1, 4], ->a2
    expect: {a2: 0x4a8, memory: {0x4a8: e0f99c14}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x7324192fef9d5ce0, a0: 0x60c, a2: 0xb3061956454b078d, a3: 0x63f, a5: 0xde4d2d3a6b752981, a6: 0x697, ra: 0xfd11db7884e9fdc, s0: 0x6ca, memory: {0x600: f558a4e6, 0x644: 5382004e, 0x688: 0ba93302, 0x6cc: a3effb93}}
    run: hl.swi.upr sp, [a0, -12], ->a1; hl.swi.upr a2, [a3, 5], ->a4; hl.swi.upr a5, [a6, -15], ->a7; hl.swi.upr ra, [s0, 2], ->s1
    expect: {a1: 0x600, a4: 0x644, a7: 0x688, s1: 0x6cc, memory: {0x600: e05c9def, 0x644: 8d074b45, 0x688: 8129756b, 0x6cc: dc9f4e88}}
