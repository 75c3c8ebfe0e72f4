id: PTO-AVS-AGU-HL-LWU-PCR-EXEC-001
summary: "HL.LWU.PCR: elements, lanes"
instruction: HL.LWU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {memory: {0x472: e02d00000080aa68}}
    run: hl.lwu.pcr [221], ->a0
    expect: {a0: 0x80000000}
  - name: the largest
    given: {memory: {0x4b2: 4d02ffffff7f0957}}
    run: hl.lwu.pcr [237], ->a0
    expect: {a0: 0x7fffffff}
  - name: mixed bytes
    given: {memory: {0x57a: 1b5f4abaa0feb6a5}}
    run: hl.lwu.pcr [0x11f], ->a0
    expect: {a0: 0xfea0ba4a}
  - name: their complement
    given: {memory: {0x60a: 8999b5455f0110b0}}
    run: hl.lwu.pcr [0x143], ->a0
    expect: {a0: 0x15f45b5}
  - name: zero, from address 0
    run: hl.lwu.pcr [-64], ->a0
    expect: {a0: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {memory: {0x600: 67a38978}}
    run: hl.lwu.pcr [0x140], ->a0
    expect: {a0: 0x7889a367}
  - name: at byte 4
    given: {memory: {0x644: bb54b2c0}}
    run: hl.lwu.pcr [0x151], ->a0
    expect: {a0: 0xc0b254bb}
  - name: at byte 8
    given: {memory: {0x688: 8f184eac}}
    run: hl.lwu.pcr [0x162], ->a0
    expect: {a0: 0xac4e188f}
  - name: at byte 12
    given: {memory: {0x6cc: 77e70155}}
    run: hl.lwu.pcr [0x173], ->a0
    expect: {a0: 0x5501e777}
