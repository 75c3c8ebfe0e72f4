id: PTO-AVS-AGU-HL-LW-PCR-EXEC-001
summary: "HL.LW.PCR: elements, lanes"
instruction: HL.LW.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {memory: {0x466: 738000000080f8a4}}
    run: hl.lw.pcr [218], ->a0
    expect: {a0: 0xffffffff80000000}
  - name: the largest
    given: {memory: {0x722: 93d5ffffff7f27bd}}
    run: hl.lw.pcr [0x189], ->a0
    expect: {a0: 0x7fffffff}
  - name: mixed bytes
    given: {memory: {0x9e6: 40e52512b8c05f39}}
    run: hl.lw.pcr [0x23a], ->a0
    expect: {a0: 0xffffffffc0b81225}
  - name: their complement
    given: {memory: {0x97a: b644daed473f2e39}}
    run: hl.lw.pcr [0x21f], ->a0
    expect: {a0: 0x3f47edda}
  - name: zero, from address 0
    run: hl.lw.pcr [-64], ->a0
    expect: {a0: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {memory: {0x600: b3ea0c07}}
    run: hl.lw.pcr [0x140], ->a0
    expect: {a0: 0x70ceab3}
  - name: at byte 4
    given: {memory: {0x644: ed1e4761}}
    run: hl.lw.pcr [0x151], ->a0
    expect: {a0: 0x61471eed}
  - name: at byte 8
    given: {memory: {0x688: d7e226a5}}
    run: hl.lw.pcr [0x162], ->a0
    expect: {a0: 0xffffffffa526e2d7}
  - name: at byte 12
    given: {memory: {0x6cc: 59207288}}
    run: hl.lw.pcr [0x173], ->a0
    expect: {a0: 0xffffffff88722059}
