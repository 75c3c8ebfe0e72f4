id: PTO-AVS-AGU-HL-SB-PCR-EXEC-001
summary: "HL.SB.PCR: elements, lanes"
instruction: HL.SB.PCR
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x75bac62a7cf14780, memory: {0x96a: bccf7fb80f}}
    run: hl.sb.pcr a0, [0x21b]
    expect: {memory: {0x96c: 80}}
  - name: the largest
    given: {a0: 0xe7af268aa991c97f, memory: {0x4c6: fc2980bb8d}}
    run: hl.sb.pcr a0, [242]
    expect: {memory: {0x4c8: 7f}}
  - name: mixed bytes
    given: {a0: 0x5969f0cb9ce169d1, memory: {0x6e6: d99e2e30c9}}
    run: hl.sb.pcr a0, [0x17a]
    expect: {memory: {0x6e8: d1}}
  - name: their complement
    given: {a0: 0xb4f80ce88a73052e, memory: {0x56e: 25acd1e490}}
    run: hl.sb.pcr a0, [0x11c]
    expect: {memory: {0x570: 2e}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {a0: 0xff9c60b98b36f453, memory: {0x600: bf}}
    run: hl.sb.pcr a0, [0x140]
    expect: {memory: {0x600: 53}}
  - name: at byte 4
    given: {a0: 0xaef4d861c53305fb, memory: {0x644: c9}}
    run: hl.sb.pcr a0, [0x151]
    expect: {memory: {0x644: fb}}
  - name: at byte 8
    given: {a0: 0x7b1003cfc6cfdd5e, memory: {0x688: 53}}
    run: hl.sb.pcr a0, [0x162]
    expect: {memory: {0x688: 5e}}
  - name: at byte 12
    given: {a0: 0x35eda41a763be819, memory: {0x6cc: 9f}}
    run: hl.sb.pcr a0, [0x173]
    expect: {memory: {0x6cc: 19}}
