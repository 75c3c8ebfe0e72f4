id: PTO-AVS-AGU-SW-PCR-EXEC-001
summary: "SW.PCR: elements, lanes"
instruction: SW.PCR
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0xa082d80000000, memory: {0xa8e: 2ef1ffffff7f8f6b}}
    run: sw.pcr a0, [0x264]
    expect: {memory: {0xa90: 00000080}}
  - name: the largest
    given: {a0: 0x862e40297fffffff, memory: {0x972: bb1500000080e44e}}
    run: sw.pcr a0, [0x21d]
    expect: {memory: {0x974: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x7aa793fdd06911a0, memory: {0x6d6: 948e5fee962fd791}}
    run: sw.pcr a0, [0x176]
    expect: {memory: {0x6d8: a01169d0}}
  - name: their complement
    given: {a0: 0xb9831e352f96ee5f, memory: {0x62e: 34a1a01169d0a925}}
    run: sw.pcr a0, [0x14c]
    expect: {memory: {0x630: 5fee962f}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {a0: 0x8ed830dae4530433, memory: {0x600: 4141c41b}}
    run: sw.pcr a0, [0x140]
    expect: {memory: {0x600: 330453e4}}
  - name: at byte 4
    given: {a0: 0x1d70abffd443e579, memory: {0x644: 432a6fe0}}
    run: sw.pcr a0, [0x151]
    expect: {memory: {0x644: 79e543d4}}
  - name: at byte 8
    given: {a0: 0x359cfda978384155, memory: {0x688: c59804fc}}
    run: sw.pcr a0, [0x162]
    expect: {memory: {0x688: 55413878}}
  - name: at byte 12
    given: {a0: 0xb470a272afa7538e, memory: {0x6cc: 73204403}}
    run: sw.pcr a0, [0x173]
    expect: {memory: {0x6cc: 8e53a7af}}
