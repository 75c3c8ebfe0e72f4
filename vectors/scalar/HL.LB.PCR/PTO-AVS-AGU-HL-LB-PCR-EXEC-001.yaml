id: PTO-AVS-AGU-HL-LB-PCR-EXEC-001
summary: "HL.LB.PCR: elements, lanes"
instruction: HL.LB.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {memory: {0x9ea: 8127809a35}}
    run: hl.lb.pcr [0x23b], ->a0
    expect: {a0: -128}
  - name: the largest
    given: {memory: {0x58e: f9ea7f78b3}}
    run: hl.lb.pcr [0x124], ->a0
    expect: {a0: 127}
  - name: mixed bytes
    given: {memory: {0x886: a79dc8b6e7}}
    run: hl.lb.pcr [0x1e2], ->a0
    expect: {a0: -56}
  - name: their complement
    given: {memory: {0x53e: 0d04378a0d}}
    run: hl.lb.pcr [0x110], ->a0
    expect: {a0: 55}
  - name: zero, from address 0
    run: hl.lb.pcr [-64], ->a0
    expect: {a0: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {memory: {0x600: 75}}
    run: hl.lb.pcr [0x140], ->a0
    expect: {a0: 117}
  - name: at byte 4
    given: {memory: {0x644: a1}}
    run: hl.lb.pcr [0x151], ->a0
    expect: {a0: -95}
  - name: at byte 8
    given: {memory: {0x688: e3}}
    run: hl.lb.pcr [0x162], ->a0
    expect: {a0: -29}
  - name: at byte 12
    given: {memory: {0x6cc: 07}}
    run: hl.lb.pcr [0x173], ->a0
    expect: {a0: 7}
