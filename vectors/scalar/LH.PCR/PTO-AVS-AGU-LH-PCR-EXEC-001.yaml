id: PTO-AVS-AGU-LH-PCR-EXEC-001
summary: "LH.PCR: elements, lanes"
instruction: LH.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {memory: {0x61e: 12640080db48}}
    run: lh.pcr [0x148], ->a0
    expect: {a0: 0xffffffffffff8000}
  - name: the largest
    given: {memory: {0xac2: 3ec2ff7fcf7a}}
    run: lh.pcr [0x271], ->a0
    expect: {a0: 0x7fff}
  - name: mixed bytes
    given: {memory: {0xa4e: 1db88cd2bd1e}}
    run: lh.pcr [0x254], ->a0
    expect: {a0: 0xffffffffffffd28c}
  - name: their complement
    given: {memory: {0xa46: f9ed732dcd86}}
    run: lh.pcr [0x252], ->a0
    expect: {a0: 0x2d73}
  - name: zero, from address 0
    run: lh.pcr [-64], ->a0
    expect: {a0: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {memory: {0x600: 0b12}}
    run: lh.pcr [0x140], ->a0
    expect: {a0: 0x120b}
  - name: at byte 4
    given: {memory: {0x644: 3515}}
    run: lh.pcr [0x151], ->a0
    expect: {a0: 0x1535}
  - name: at byte 8
    given: {memory: {0x688: d114}}
    run: lh.pcr [0x162], ->a0
    expect: {a0: 0x14d1}
  - name: at byte 12
    given: {memory: {0x6cc: 1375}}
    run: lh.pcr [0x173], ->a0
    expect: {a0: 0x7513}
