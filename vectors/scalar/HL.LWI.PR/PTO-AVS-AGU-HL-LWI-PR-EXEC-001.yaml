id: PTO-AVS-AGU-HL-LWI-PR-EXEC-001
summary: "HL.LWI.PR: elements, lanes"
instruction: HL.LWI.PR
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0xa08, memory: {0x9f6: 912500000080a79e}}
    run: hl.lwi.pr [a0, -4], ->a1, a2
    expect: {a1: 0xffffffff80000000, a2: 0x9f8}
  - name: the largest
    given: {a0: 0x540, memory: {0x556: 7a28ffffff7ffa3c}}
    run: hl.lwi.pr [a0, 6], ->a1, a2
    expect: {a1: 0x7fffffff, a2: 0x558}
  - name: mixed bytes
    given: {a0: 0x52c, memory: {0x512: bc242077beed6474}}
    run: hl.lwi.pr [a0, -6], ->a1, a2
    expect: {a1: 0xffffffffedbe7720, a2: 0x514}
  - name: their complement
    given: {a0: 0x62c, memory: {0x5fe: 7e95df8841126685}}
    run: hl.lwi.pr [a0, -11], ->a1, a2
    expect: {a1: 0x124188df, a2: 0x600}
  - name: zero, from address 0
    given: {a0: 8}
    run: hl.lwi.pr [a0, -2], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x614, a2: 0x61c, a5: 0x68c, ra: 0x6c8, memory: {0x600: 33b95e5a, 0x644: 23706445, 0x688: d1260771, 0x6cc: 15079cd4}}
    run: hl.lwi.pr [sp, -5], ->a0, a1; hl.lwi.pr [a2, 10], ->a3, a4; hl.lwi.pr [a5, -1], ->a6, a7; hl.lwi.pr [ra, 1], ->s0, s1
    expect: {a0: 0x5a5eb933, a1: 0x600, a3: 0x45647023, a4: 0x644, a6: 0x710726d1, a7: 0x688, s0: 0xffffffffd49c0715, s1: 0x6cc}
