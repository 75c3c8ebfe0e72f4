id: PTO-AVS-AGU-HL-LHU-PCR-EXEC-001
summary: "HL.LHU.PCR: elements, lanes"
instruction: HL.LHU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {memory: {0x4ca: d30e008026a2}}
    run: hl.lhu.pcr [243], ->a0
    expect: {a0: 0x8000}
  - name: the largest
    given: {memory: {0x6de: 4c54ff7fe860}}
    run: hl.lhu.pcr [0x178], ->a0
    expect: {a0: 0x7fff}
  - name: mixed bytes
    given: {memory: {0x462: 8b91b9f426d5}}
    run: hl.lhu.pcr [217], ->a0
    expect: {a0: 0xf4b9}
  - name: their complement
    given: {memory: {0x972: 72d7460b95f8}}
    run: hl.lhu.pcr [0x21d], ->a0
    expect: {a0: 0xb46}
  - name: zero, from address 0
    run: hl.lhu.pcr [-64], ->a0
    expect: {a0: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {memory: {0x600: 196a}}
    run: hl.lhu.pcr [0x140], ->a0
    expect: {a0: 0x6a19}
  - name: at byte 4
    given: {memory: {0x644: 0f20}}
    run: hl.lhu.pcr [0x151], ->a0
    expect: {a0: 0x200f}
  - name: at byte 8
    given: {memory: {0x688: bfbf}}
    run: hl.lhu.pcr [0x162], ->a0
    expect: {a0: 0xbfbf}
  - name: at byte 12
    given: {memory: {0x6cc: 99f9}}
    run: hl.lhu.pcr [0x173], ->a0
    expect: {a0: 0xf999}
