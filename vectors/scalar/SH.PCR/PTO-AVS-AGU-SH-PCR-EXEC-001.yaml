id: PTO-AVS-AGU-SH-PCR-EXEC-001
summary: "SH.PCR: elements, lanes"
instruction: SH.PCR
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x29414f130e218000, memory: {0x8ae: 7804ff7ff28b}}
    run: sh.pcr a0, [0x1ec]
    expect: {memory: {0x8b0: 0080}}
  - name: the largest
    given: {a0: 0xf78516a946d97fff, memory: {0x81a: e7430080c952}}
    run: sh.pcr a0, [0x1c7]
    expect: {memory: {0x81c: ff7f}}
  - name: mixed bytes
    given: {a0: 0x1047532707cddbbd, memory: {0x93e: 7ccf4224b4f3}}
    run: sh.pcr a0, [0x210]
    expect: {memory: {0x940: bddb}}
  - name: their complement
    given: {a0: 0xa9bf62837f7b2442, memory: {0xaba: 97babddb0207}}
    run: sh.pcr a0, [0x26f]
    expect: {memory: {0xabc: 4224}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {a0: 0x2560f88c39a28130, memory: {0x600: 8773}}
    run: sh.pcr a0, [0x140]
    expect: {memory: {0x600: 3081}}
  - name: at byte 4
    given: {a0: 0xd44d10a1958795af, memory: {0x644: 4b80}}
    run: sh.pcr a0, [0x151]
    expect: {memory: {0x644: af95}}
  - name: at byte 8
    given: {a0: 0x2ad4b0aaf8f98233, memory: {0x688: db77}}
    run: sh.pcr a0, [0x162]
    expect: {memory: {0x688: 3382}}
  - name: at byte 12
    given: {a0: 0x50825145b629b8fe, memory: {0x6cc: 3972}}
    run: sh.pcr a0, [0x173]
    expect: {memory: {0x6cc: feb8}}
