id: PTO-AVS-AGU-HL-LBU-PCR-EXEC-001
summary: "HL.LBU.PCR: elements, lanes"
instruction: HL.LBU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
expect: {a0: 127}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {memory: {0x9a6: e215805bab}}
    run: hl.lbu.pcr [0x22a], ->a0
    expect: {a0: 0x80}
  - name: the largest
    given: {memory: {0x562: 9c9c7f0a9f}}
    run: hl.lbu.pcr [0x119], ->a0
  - name: mixed bytes
    given: {memory: {0x6f6: 0dc0e0d10b}}
    run: hl.lbu.pcr [0x17e], ->a0
    expect: {a0: 0xe0}
  - name: their complement
    given: {memory: {0x5f2: aa151f897f}}
    run: hl.lbu.pcr [0x13d], ->a0
    expect: {a0: 31}
  - name: zero, from address 0
    run: hl.lbu.pcr [-64], ->a0
    expect: {a0: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {memory: {0x600: c9}}
    run: hl.lbu.pcr [0x140], ->a0
    expect: {a0: 0xc9}
  - name: at byte 4
    given: {memory: {0x644: 7f}}
    run: hl.lbu.pcr [0x151], ->a0
  - name: at byte 8
    given: {memory: {0x688: 03}}
    run: hl.lbu.pcr [0x162], ->a0
    expect: {a0: 3}
  - name: at byte 12
    given: {memory: {0x6cc: 0b}}
    run: hl.lbu.pcr [0x173], ->a0
    expect: {a0: 11}
