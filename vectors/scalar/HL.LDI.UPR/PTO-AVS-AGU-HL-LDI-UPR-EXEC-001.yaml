id: PTO-AVS-AGU-HL-LDI-UPR-EXEC-001
summary: "HL.LDI.UPR: elements, lanes"
instruction: HL.LDI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.ldi.upr [a0, -8], ->a1, a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x9ee, memory: {0x9f6: 4944000000000000 008019ae}}
    run: hl.ldi.upr [a0, 10], ->a1, a2
    expect: {a1: 0x8000000000000000, a2: 0x9f8}
  - name: the largest
    given: {a0: 0x528, memory: {0x51e: 7f0cffffffffffff ff7f3201}}
    expect: {a1: 0x7fffffffffffffff, a2: 0x520}
  - name: mixed bytes
    given: {a0: 0x6af, memory: {0x6b6: b632c06704499fd4 23df2dac}}
    run: hl.ldi.upr [a0, 9], ->a1, a2
    expect: {a1: 0xdf23d49f490467c0, a2: 0x6b8}
  - name: their complement
    given: {a0: 0x955, memory: {0x946: d4033f98fbb6602b dc2030f9}}
    run: hl.ldi.upr [a0, -13], ->a1, a2
    expect: {a1: 0x20dc2b60b6fb983f, a2: 0x948}
  - name: zero, from address 0
    given: {a0: 8}
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x5f3, a2: 0x686, memory: {0x600: 4f5e7a7a75932b21, 0x688: 5d5b265577df71e9}}
    run: hl.ldi.upr [sp, 13], ->a0, a1; hl.ldi.upr [a2, 2], ->a3, a4
    expect: {a0: 0x212b93757a7a5e4f, a1: 0x600, a3: 0xe971df7755265b5d, a4: 0x688}
