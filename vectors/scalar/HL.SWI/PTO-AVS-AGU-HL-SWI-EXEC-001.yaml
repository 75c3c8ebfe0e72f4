id: PTO-AVS-AGU-HL-SWI-EXEC-001
summary: "HL.SWI: elements, lanes"
instruction: HL.SWI
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x49643b3180000000, a1: 0xa7c, memory: {0xa9e: 66b2ffffff7fe838}}
    run: hl.swi a0, [a1, 9]
    expect: {memory: {0xaa0: 00000080}}
  - name: the largest
    given: {a0: 0xe6ddedbb7fffffff, a1: 0x698, memory: {0x692: e85c00000080f35e}}
    run: hl.swi a0, [a1, -1]
    expect: {memory: {0x694: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x4bbe56add546f86c, a1: 0x870, memory: {0x85a: e21a9307b92a83af}}
    run: hl.swi a0, [a1, -5]
    expect: {memory: {0x85c: 6cf846d5}}
  - name: their complement
    given: {a0: 0xc26fbe312ab90793, a1: 0x8c0, memory: {0x8c2: 77c26cf846d54460}}
    run: hl.swi a0, [a1, 1]
    expect: {memory: {0x8c4: 9307b92a}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0xdd8d9225c5f1372c, a0: 0x62c, a1: 0xd83e62be12b13a7d, a2: 0x660, a3: 0x5a8d35909c89ffab, a4: 0x650, a5: 0x18328114a6657baf, a6: 0x6b8, memory: {0x600: adf804d7, 0x644: 37aee397, 0x688: 1934ee66, 0x6cc: 91c5de}}
    run: hl.swi sp, [a0, -11]; hl.swi a1, [a2, -7]; hl.swi a3, [a4, 14]; hl.swi a5, [a6, 5]
    expect: {memory: {0x600: 2c37f1c5, 0x644: 7d3ab112, 0x688: abff899c, 0x6cc: af7b65a6}}
