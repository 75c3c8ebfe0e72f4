id: PTO-AVS-AGU-HL-SW-PCR-EXEC-001
summary: "HL.SW.PCR: elements, lanes"
instruction: HL.SW.PCR
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x7a548e0d80000000, memory: {0x9ee: 08abffffff7f6e9c}}
    run: hl.sw.pcr a0, [0x23c]
    expect: {memory: {0x9f0: 00000080}}
  - name: the largest
    given: {a0: 0xea3a51237fffffff, memory: {0x84a: 984e000000807de1}}
    run: hl.sw.pcr a0, [0x1d3]
    expect: {memory: {0x84c: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x60d0dd7f643a310, memory: {0x80a: 755cef5cbc09cf5d}}
    run: hl.sw.pcr a0, [0x1c3]
    expect: {memory: {0x80c: 10a343f6}}
  - name: their complement
    given: {a0: 0xa314a1fb09bc5cef, memory: {0x4da: 24f210a343f62cae}}
    run: hl.sw.pcr a0, [247]
    expect: {memory: {0x4dc: ef5cbc09}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {a0: 0x1004ff26348d1aa0, memory: {0x600: c39d949f}}
    run: hl.sw.pcr a0, [0x140]
    expect: {memory: {0x600: a01a8d34}}
  - name: at byte 4
    given: {a0: 0x918b323dcb074c1f, memory: {0x644: 033bdf39}}
    run: hl.sw.pcr a0, [0x151]
    expect: {memory: {0x644: 1f4c07cb}}
  - name: at byte 8
    given: {a0: 0x76d52bf96e61e512, memory: {0x688: 8d0277ab}}
    run: hl.sw.pcr a0, [0x162]
    expect: {memory: {0x688: 12e5616e}}
  - name: at byte 12
    given: {a0: 0xfd5756af29e5eed7, memory: {0x6cc: 5d266416}}
    run: hl.sw.pcr a0, [0x173]
    expect: {memory: {0x6cc: d7eee529}}
