id: PTO-AVS-AGU-LB-PCR-EXEC-001
summary: "LB.PCR: elements, lanes"
instruction: LB.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {memory: {0x7ba: ee5a80164f}}
    run: lb.pcr [0x1af], ->a0
    expect: {a0: -128}
  - name: the largest
    given: {memory: {0x44e: bde27fe3a2}}
    run: lb.pcr [212], ->a0
    expect: {a0: 127}
  - name: mixed bytes
    given: {memory: {0x4e6: fa45f0b91c}}
    run: lb.pcr [250], ->a0
    expect: {a0: -16}
  - name: their complement
    given: {memory: {0x956: 569d0fe724}}
    run: lb.pcr [0x216], ->a0
    expect: {a0: 15}
  - name: zero, from address 0
    run: lb.pcr [-64], ->a0
    expect: {a0: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {memory: {0x600: 5f}}
    run: lb.pcr [0x140], ->a0
    expect: {a0: 95}
  - name: at byte 4
    given: {memory: {0x644: 63}}
    run: lb.pcr [0x151], ->a0
    expect: {a0: 99}
  - name: at byte 8
    given: {memory: {0x688: f9}}
    run: lb.pcr [0x162], ->a0
    expect: {a0: -7}
  - name: at byte 12
    given: {memory: {0x6cc: b7}}
    run: lb.pcr [0x173], ->a0
    expect: {a0: -73}
