id: PTO-AVS-AGU-LWU-PCR-EXEC-001
summary: "LWU.PCR: elements, lanes"
instruction: LWU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {memory: {0x98a: f87200000080c005}}
    run: lwu.pcr [0x223], ->a0
    expect: {a0: 0x80000000}
  - name: the largest
    given: {memory: {0x57e: 2c26ffffff7fb52f}}
    run: lwu.pcr [0x120], ->a0
    expect: {a0: 0x7fffffff}
  - name: mixed bytes
    given: {memory: {0x8fe: 995a3cee77cec83a}}
    run: lwu.pcr [0x200], ->a0
    expect: {a0: 0xce77ee3c}
  - name: their complement
    given: {memory: {0x5ce: 0745c31188317ca7}}
    run: lwu.pcr [0x134], ->a0
    expect: {a0: 0x318811c3}
  - name: zero, from address 0
    run: lwu.pcr [-64], ->a0
    expect: {a0: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {memory: {0x600: 3358d1eb}}
    run: lwu.pcr [0x140], ->a0
    expect: {a0: 0xebd15833}
  - name: at byte 4
    given: {memory: {0x644: d9b8e0a5}}
    run: lwu.pcr [0x151], ->a0
    expect: {a0: 0xa5e0b8d9}
  - name: at byte 8
    given: {memory: {0x688: 71eae586}}
    run: lwu.pcr [0x162], ->a0
    expect: {a0: 0x86e5ea71}
  - name: at byte 12
    given: {memory: {0x6cc: 89db4e40}}
    run: lwu.pcr [0x173], ->a0
    expect: {a0: 0x404edb89}
