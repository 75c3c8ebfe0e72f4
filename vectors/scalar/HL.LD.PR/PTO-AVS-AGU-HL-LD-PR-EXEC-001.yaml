id: PTO-AVS-AGU-HL-LD-PR-EXEC-001
summary: "HL.LD.PR: elements, lanes"
instruction: HL.LD.PR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.ld.pr [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x870, a1: -8, memory: {0x866: d8d1000000000000 008091c3}}
    expect: {a2: 0x8000000000000000, a3: 0x868}
  - name: the largest
    given: {a0: 0x686, a1: 2, memory: {0x686: bf31ffffffffffff ff7f385c}}
    expect: {a2: 0x7fffffffffffffff, a3: 0x688}
  - name: mixed bytes
    given: {a0: 0x4c1, a1: 7, memory: {0x4c6: b80b44a7bc4e36d7 f6f4052e}}
    expect: {a2: 0xf4f6d7364ebca744, a3: 0x4c8}
  - name: their complement
    given: {a0: 0x7f4, a1: -12, memory: {0x7e6: e53bbb5843b1c928 090b6195}}
    expect: {a2: 0xb0928c9b14358bb, a3: 0x7e8}
  - name: zero, from address 0
    given: {a0: 6, a1: -6}
    expect: {a2: 0, a3: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x5f6, a0: 10, a3: 0x683, a4: 5, memory: {0x600: cf860a5e87bc4df4, 0x688: 3fc4bdbe9f60266b}}
    run: hl.ld.pr [sp, a0], ->a1, a2; hl.ld.pr [a3, a4], ->a5, a6
    expect: {a1: 0xf44dbc875e0a86cf, a2: 0x600, a5: 0x6b26609fbebdc43f, a6: 0x688}
