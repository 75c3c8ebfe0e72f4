id: PTO-AVS-AGU-LD-PCR-EXEC-001
summary: "LD.PCR: elements, lanes"
instruction: LD.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {memory: {0xa96: 0228000000000000 0080661d}}
    run: ld.pcr [0x266], ->a0
    expect: {a0: 0x8000000000000000}
  - name: the largest
    given: {memory: {0xa3e: 705affffffffffff ff7f9021}}
    run: ld.pcr [0x250], ->a0
    expect: {a0: 0x7fffffffffffffff}
  - name: mixed bytes
    given: {memory: {0x6e6: e65729f8b438bc0f d6cefbb8}}
    run: ld.pcr [0x17a], ->a0
    expect: {a0: 0xced60fbc38b4f829}
  - name: their complement
    given: {memory: {0x776: 73f6d6074bc743f0 2931c862}}
    run: ld.pcr [0x19e], ->a0
    expect: {a0: 0x3129f043c74b07d6}
  - name: zero, from address 0
    run: ld.pcr [-64], ->a0
    expect: {a0: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {memory: {0x600: 8f3d47f029ee69d5}}
    run: ld.pcr [0x140], ->a0
    expect: {a0: 0xd569ee29f0473d8f}
  - name: at byte 8
    given: {memory: {0x688: a5a16bd82b2ed162}}
    run: ld.pcr [0x162], ->a0
    expect: {a0: 0x62d12e2bd86ba1a5}
