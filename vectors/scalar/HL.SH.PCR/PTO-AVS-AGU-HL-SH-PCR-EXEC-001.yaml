id: PTO-AVS-AGU-HL-SH-PCR-EXEC-001
summary: "HL.SH.PCR: elements, lanes"
instruction: HL.SH.PCR
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x7791560146cd8000, memory: {0x796: d8b2ff7f58d2}}
    run: hl.sh.pcr a0, [0x1a6]
    expect: {memory: {0x798: 0080}}
  - name: the largest
    given: {a0: 0xc3539ee222e17fff, memory: {0x78a: c23a0080c333}}
    run: hl.sh.pcr a0, [0x1a3]
    expect: {memory: {0x78c: ff7f}}
  - name: mixed bytes
    given: {a0: 0x5ee2e8925b23c2f7, memory: {0x75a: d2ed083d29f9}}
    run: hl.sh.pcr a0, [0x197]
    expect: {memory: {0x75c: f7c2}}
  - name: their complement
    given: {a0: 0x9189fcad4a1d3d08, memory: {0x99e: 6df9f7c27aea}}
    run: hl.sh.pcr a0, [0x228]
    expect: {memory: {0x9a0: 083d}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {a0: 0xdac7a0159176bf22, memory: {0x600: b709}}
    run: hl.sh.pcr a0, [0x140]
    expect: {memory: {0x600: 22bf}}
  - name: at byte 4
    given: {a0: 0xb675b84b1365d599, memory: {0x644: 7f10}}
    run: hl.sh.pcr a0, [0x151]
    expect: {memory: {0x644: 99d5}}
  - name: at byte 8
    given: {a0: 0x44c0deceedd41fa1, memory: {0x688: 6317}}
    run: hl.sh.pcr a0, [0x162]
    expect: {memory: {0x688: a11f}}
  - name: at byte 12
    given: {a0: 0x5e9802708f2d941a, memory: {0x6cc: 112c}}
    run: hl.sh.pcr a0, [0x173]
    expect: {memory: {0x6cc: 1a94}}
