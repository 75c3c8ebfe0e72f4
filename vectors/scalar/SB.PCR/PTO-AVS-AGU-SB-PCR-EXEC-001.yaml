id: PTO-AVS-AGU-SB-PCR-EXEC-001
summary: "SB.PCR: elements, lanes"
instruction: SB.PCR
origin: avs fill, with the model's results
run: sb.pcr a0, [0x173]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x329398792eb3f580, memory: {0x9de: 0b307f6622}}
    run: sb.pcr a0, [0x238]
    expect: {memory: {0x9e0: 80}}
  - name: the largest
    given: {a0: 0xd7500ff7fbabab7f, memory: {0x84a: e2928091be}}
    run: sb.pcr a0, [0x1d3]
    expect: {memory: {0x84c: 7f}}
  - name: mixed bytes
    given: {a0: 0x688f924ced9147fc, memory: {0x6de: 948c03633c}}
    run: sb.pcr a0, [0x178]
    expect: {memory: {0x6e0: fc}}
  - name: their complement
    given: {a0: 0x915b6a7f4444f703, memory: {0x6ca: ad26fc49cb}}
    expect: {memory: {0x6cc: 03}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {a0: 0x32a62e68f0b02b8d, memory: {0x600: e7}}
    run: sb.pcr a0, [0x140]
    expect: {memory: {0x600: 8d}}
  - name: at byte 4
    given: {a0: 0xd65835f22712589e, memory: {0x644: 7d}}
    run: sb.pcr a0, [0x151]
    expect: {memory: {0x644: 9e}}
  - name: at byte 8
    given: {a0: 0x2c7dbe7066ff3711, memory: {0x688: 47}}
    run: sb.pcr a0, [0x162]
    expect: {memory: {0x688: 11}}
  - name: at byte 12
    given: {a0: 0x1f8699e5beb21b69, memory: {0x6cc: d1}}
    expect: {memory: {0x6cc: 69}}
