id: PTO-AVS-AGU-LW-PCR-EXEC-001
summary: "LW.PCR: elements, lanes"
instruction: LW.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {memory: {0x4ae: 7cb0000000808ae0}}
    run: lw.pcr [236], ->a0
    expect: {a0: 0xffffffff80000000}
  - name: the largest
    given: {memory: {0xa02: b7d5ffffff7f6b8b}}
    run: lw.pcr [0x241], ->a0
    expect: {a0: 0x7fffffff}
  - name: mixed bytes
    given: {memory: {0x6a2: cffe291154f293f8}}
    run: lw.pcr [0x169], ->a0
    expect: {a0: 0xfffffffff2541129}
  - name: their complement
    given: {memory: {0x56a: fdb9d6eeab0d0550}}
    run: lw.pcr [0x11b], ->a0
    expect: {a0: 0xdabeed6}
  - name: zero, from address 0
    run: lw.pcr [-64], ->a0
    expect: {a0: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {memory: {0x600: ef481627}}
    run: lw.pcr [0x140], ->a0
    expect: {a0: 0x271648ef}
  - name: at byte 4
    given: {memory: {0x644: d7741675}}
    run: lw.pcr [0x151], ->a0
    expect: {a0: 0x751674d7}
  - name: at byte 8
    given: {memory: {0x688: 4fd1a334}}
    run: lw.pcr [0x162], ->a0
    expect: {a0: 0x34a3d14f}
  - name: at byte 12
    given: {memory: {0x6cc: 0dd1636b}}
    run: lw.pcr [0x173], ->a0
    expect: {a0: 0x6b63d10d}
