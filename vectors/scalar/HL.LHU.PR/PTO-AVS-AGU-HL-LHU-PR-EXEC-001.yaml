id: PTO-AVS-AGU-HL-LHU-PR-EXEC-001
summary: "HL.LHU.PR: elements, lanes"
instruction: HL.LHU.PR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.lhu.pr [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x43f, a1: 13, memory: {0x44a: d03100803bf0}}
    expect: {a2: 0x8000, a3: 0x44c}
  - name: the largest
    given: {a0: 0x52a, a1: -4, memory: {0x524: 2774ff7feae7}}
    expect: {a2: 0x7fff, a3: 0x526}
  - name: mixed bytes
    given: {a0: 0x8b3, a1: -11, memory: {0x8a6: b334c0f0ba9e}}
    expect: {a2: 0xf0c0, a3: 0x8a8}
  - name: their complement
    given: {a0: 0x4dc, a1: -6, memory: {0x4d4: b1523f0f7536}}
    expect: {a2: 0xf3f, a3: 0x4d6}
  - name: zero, from address 0
    given: {a0: 9, a1: -9}
    expect: {a2: 0, a3: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x5fc, a0: 4, a3: 0x630, a4: -14, a7: 0x653, ra: -15, s2: 0x668, s3: -2, s6: 0x67b, s7: 13, memory: {0x600: 4d72, 0x622: 9fd2, 0x644: 7b36, 0x666: 05a6, 0x688: 650f}}
    run: hl.lhu.pr [sp, a0], ->a1, a2; hl.lhu.pr [a3, a4], ->a5, a6; hl.lhu.pr [a7, ra], ->s0, s1; hl.lhu.pr [s2, s3], ->s4, s5; hl.lhu.pr [s6, s7], ->s8, x0
    expect: {a1: 0x724d, a2: 0x600, a5: 0xd29f, a6: 0x622, s0: 0x367b, s1: 0x644, s4: 0xa605, s5: 0x666, s8: 0xf65, x0: 0x688}
  - name: at byte 10 to 14
    given: {sp: 0x6b5, a0: -11, a3: 0x6d3, a4: -7, a7: 0x6f7, ra: -9, memory: {0x6aa: 6db3, 0x6cc: 415e, 0x6ee: 0dad}}
    run: hl.lhu.pr [sp, a0], ->a1, a2; hl.lhu.pr [a3, a4], ->a5, a6; hl.lhu.pr [a7, ra], ->s0, s1
    expect: {a1: 0xb36d, a2: 0x6aa, a5: 0x5e41, a6: 0x6cc, s0: 0xad0d, s1: 0x6ee}
