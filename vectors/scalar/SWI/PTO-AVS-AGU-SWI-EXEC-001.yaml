id: PTO-AVS-AGU-SWI-EXEC-001
summary: "SWI: elements, lanes"
instruction: SWI
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x6ed891980000000, a1: 0x530, memory: {0x53e: 6b80ffffff7f5cde}}
    run: swi a0, [a1, 4]
    expect: {memory: {0x540: 00000080}}
  - name: the largest
    given: {a0: 0xd1e6a9277fffffff, a1: 0xa24, memory: {0xa56: 21dd0000008006ce}}
    run: swi a0, [a1, 13]
    expect: {memory: {0xa58: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x5d0c331ec9f0f0c, a1: 0x4ac, memory: {0x46e: 60f1f3f060132214}}
    run: swi a0, [a1, -15]
    expect: {memory: {0x470: 0c0f9fec}}
  - name: their complement
    given: {a0: 0xc8a133ed1360f0f3, a1: 0x75c, memory: {0x72a: 112c0c0f9fec23a4}}
    run: swi a0, [a1, -12]
    expect: {memory: {0x72c: f3f06013}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0xb22def83034c15ff, a0: 0x620, a1: 0x549cf53dc621d68c, a2: 0x648, a3: 0x8bf3dd44be8f76c2, a4: 0x690, a5: 0xb3966001979554fc, memory: {0x600: 5ba2575f, 0x644: 09accaf1, 0x688: 21c52acf, 0x6cc: 4bfa1cd0}}
    run: swi sp, [a0, -8]; swi a1, [a2, -1]; swi a3, [a4, -2]; swi a5, [a4, 15]
    expect: {memory: {0x600: ff154c03, 0x644: 8cd621c6, 0x688: c2768fbe, 0x6cc: fc549597}}
