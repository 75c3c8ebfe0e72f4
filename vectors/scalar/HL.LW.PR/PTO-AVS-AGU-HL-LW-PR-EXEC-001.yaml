id: PTO-AVS-AGU-HL-LW-PR-EXEC-001
summary: "HL.LW.PR: elements, lanes"
instruction: HL.LW.PR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.lw.pr [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0xa42, a1: 6, memory: {0xa46: 395200000080a6b7}}
    expect: {a2: 0xffffffff80000000, a3: 0xa48}
  - name: the largest
    given: {a0: 0x893, a1: -15, memory: {0x882: f7a8ffffff7f617b}}
    expect: {a2: 0x7fffffff, a3: 0x884}
  - name: mixed bytes
    given: {a0: 0x95f, a1: -3, memory: {0x95a: 57dba6c81ee5f56a}}
    expect: {a2: 0xffffffffe51ec8a6, a3: 0x95c}
  - name: their complement
    given: {a0: 0x6d9, a1: -1, memory: {0x6d6: 52ca5937e11ac502}}
    expect: {a2: 0x1ae13759, a3: 0x6d8}
  - name: zero, from address 0
    given: {a0: 12, a1: -12}
    expect: {a2: 0, a3: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5fc, a0: 4, a3: 0x63e, a4: 6, a7: 0x696, ra: -14, s2: 0x6d8, s3: -12, memory: {0x600: d12325a2, 0x644: d9457da3, 0x688: 51facc2f, 0x6cc: 6b663ee3}}
    run: hl.lw.pr [sp, a0], ->a1, a2; hl.lw.pr [a3, a4], ->a5, a6; hl.lw.pr [a7, ra], ->s0, s1; hl.lw.pr [s2, s3], ->s4, s5
    expect: {a1: 0xffffffffa22523d1, a2: 0x600, a5: 0xffffffffa37d45d9, a6: 0x644, s0: 0x2fccfa51, s1: 0x688, s4: 0xffffffffe33e666b, s5: 0x6cc}
