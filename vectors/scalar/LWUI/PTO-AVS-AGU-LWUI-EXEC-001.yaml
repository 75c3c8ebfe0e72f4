id: PTO-AVS-AGU-LWUI-EXEC-001
summary: "LWUI: elements, lanes"
instruction: LWUI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x76c, memory: {0x75a: b2b000000080b5d0}}
    run: lwui [a0, -4], ->a1
    expect: {a1: 0x80000000}
  - name: the largest
    given: {a0: 0xac8, memory: {0xa9a: 4cdbffffff7f90ab}}
    run: lwui [a0, -11], ->a1
    expect: {a1: 0x7fffffff}
  - name: mixed bytes
    given: {a0: 0x950, memory: {0x95a: e1e0845b38e9b5c2}}
    run: lwui [a0, 3], ->a1
    expect: {a1: 0xe9385b84}
  - name: their complement
    given: {a0: 0xa98, memory: {0xa66: 84f77ba4c71697c6}}
    run: lwui [a0, -12], ->a1
    expect: {a1: 0x16c7a47b}
  - name: zero, from address 0
    given: {a0: 60}
    run: lwui [a0, -15], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5dc, a1: 0x678, a3: 0x6b4, a5: 0x6f8, memory: {0x600: 5de61f86, 0x644: 5984f713, 0x688: 2b1d8011, 0x6cc: a5558219}}
    run: lwui [sp, 9], ->a0; lwui [a1, -13], ->a2; lwui [a3, -11], ->a4; lwui [a5, -11], ->a6
    expect: {a0: 0x861fe65d, a2: 0x13f78459, a4: 0x11801d2b, a6: 0x198255a5}
