id: PTO-AVS-AGU-HL-LWUI-UPR-EXEC-001
summary: "HL.LWUI.UPR: elements, lanes"
instruction: HL.LWUI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x74b, memory: {0x73a: 0d31000000803d0b}}
    run: hl.lwui.upr [a0, -15], ->a1, a2
    expect: {a1: 0x80000000, a2: 0x73c}
  - name: the largest
    given: {a0: 0x474, memory: {0x46e: d8dfffffff7f9c80}}
    run: hl.lwui.upr [a0, -4], ->a1, a2
    expect: {a1: 0x7fffffff, a2: 0x470}
  - name: mixed bytes
    given: {a0: 0x9e7, memory: {0x9de: 5d043e6cedf44d25}}
    run: hl.lwui.upr [a0, -7], ->a1, a2
    expect: {a1: 0xf4ed6c3e, a2: 0x9e0}
  - name: their complement
    given: {a0: 0x91f, memory: {0x926: 4a7bc193120ba434}}
    run: hl.lwui.upr [a0, 9], ->a1, a2
    expect: {a1: 0xb1293c1, a2: 0x928}
  - name: zero, from address 0
    given: {a0: 14}
    run: hl.lwui.upr [a0, -14], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5fe, a2: 0x645, a5: 0x68a, ra: 0x6c7, memory: {0x600: 7f2498a9, 0x644: 71a50a14, 0x688: cf5f93b1, 0x6cc: 19ce10d6}}
    run: hl.lwui.upr [sp, 2], ->a0, a1; hl.lwui.upr [a2, -1], ->a3, a4; hl.lwui.upr [a5, -2], ->a6, a7; hl.lwui.upr [ra, 5], ->s0, s1
    expect: {a0: 0xa998247f, a1: 0x600, a3: 0x140aa571, a4: 0x644, a6: 0xb1935fcf, a7: 0x688, s0: 0xd610ce19, s1: 0x6cc}
