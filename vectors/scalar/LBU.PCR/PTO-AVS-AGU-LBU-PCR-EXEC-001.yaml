id: PTO-AVS-AGU-LBU-PCR-EXEC-001
summary: "LBU.PCR: elements, lanes"
instruction: LBU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {memory: {0x43e: 80c18036fa}}
    run: lbu.pcr [208], ->a0
    expect: {a0: 0x80}
  - name: the largest
    given: {memory: {0xa42: ce227f0137}}
    run: lbu.pcr [0x251], ->a0
    expect: {a0: 127}
  - name: mixed bytes
    given: {memory: {0x9ee: 43f5f5a690}}
    run: lbu.pcr [0x23c], ->a0
    expect: {a0: 0xf5}
  - name: their complement
    given: {memory: {0x82e: ed560ae748}}
    run: lbu.pcr [0x1cc], ->a0
    expect: {a0: 10}
  - name: zero, from address 0
    run: lbu.pcr [-64], ->a0
    expect: {a0: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {memory: {0x600: b5}}
    run: lbu.pcr [0x140], ->a0
    expect: {a0: 0xb5}
  - name: at byte 4
    given: {memory: {0x644: e1}}
    run: lbu.pcr [0x151], ->a0
    expect: {a0: 0xe1}
  - name: at byte 8
    given: {memory: {0x688: 3d}}
    run: lbu.pcr [0x162], ->a0
    expect: {a0: 61}
  - name: at byte 12
    given: {memory: {0x6cc: ff}}
    run: lbu.pcr [0x173], ->a0
    expect: {a0: 0xff}
