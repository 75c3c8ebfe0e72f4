id: PTO-AVS-AGU-HL-LD-PCR-EXEC-001
summary: "HL.LD.PCR: elements, lanes"
instruction: HL.LD.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {memory: {0x7fe: c0ce000000000000 00808806}}
    run: hl.ld.pcr [0x1c0], ->a0
    expect: {a0: 0x8000000000000000}
  - name: the largest
    given: {memory: {0x52e: 468dffffffffffff ff7f9cf9}}
    run: hl.ld.pcr [0x10c], ->a0
    expect: {a0: 0x7fffffffffffffff}
  - name: mixed bytes
    given: {memory: {0x7c6: 9e7bb1fdba549d72 d1d265a3}}
    run: hl.ld.pcr [0x1b2], ->a0
    expect: {a0: 0xd2d1729d54bafdb1}
  - name: their complement
    given: {memory: {0x9f6: df4d4e0245ab628d 2e2d8321}}
    run: hl.ld.pcr [0x23e], ->a0
    expect: {a0: 0x2d2e8d62ab45024e}
  - name: zero, from address 0
    run: hl.ld.pcr [-64], ->a0
    expect: {a0: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {memory: {0x600: bb834c82467d89b5}}
    run: hl.ld.pcr [0x140], ->a0
    expect: {a0: 0xb5897d46824c83bb}
  - name: at byte 8
    given: {memory: {0x688: 798cdd90087803cb}}
    run: hl.ld.pcr [0x162], ->a0
    expect: {a0: 0xcb03780890dd8c79}
