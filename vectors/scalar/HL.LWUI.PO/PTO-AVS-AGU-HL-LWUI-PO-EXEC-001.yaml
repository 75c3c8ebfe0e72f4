id: PTO-AVS-AGU-HL-LWUI-PO-EXEC-001
summary: "HL.LWUI.PO: elements, lanes"
instruction: HL.LWUI.PO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x4ec, memory: {0x4ea: 944700000080e73c}}
    run: hl.lwui.po [a0, 2], ->a1, a2
    expect: {a1: 0x80000000, a2: 0x4f4}
  - name: the largest
    given: {a0: 0x46c, memory: {0x46a: 4993ffffff7f5e71}}
    run: hl.lwui.po [a0, 4], ->a1, a2
    expect: {a1: 0x7fffffff, a2: 0x47c}
  - name: mixed bytes
    given: {a0: 0x7ec, memory: {0x7ea: f61e9313adc7e411}}
    run: hl.lwui.po [a0, -7], ->a1, a2
    expect: {a1: 0xc7ad1393, a2: 0x7d0}
  - name: their complement
    given: {a0: 0x854, memory: {0x852: 49ab6cec52380fe0}}
    run: hl.lwui.po [a0, 1], ->a1, a2
    expect: {a1: 0x3852ec6c, a2: 0x858}
  - name: zero, from address 0
    run: hl.lwui.po [a0, 7], ->a1, a2
    expect: {a1: 0, a2: 28}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a2: 0x644, a5: 0x688, ra: 0x6cc, memory: {0x600: b568faba, 0x644: 792c1a3c, 0x688: e942e957, 0x6cc: 0d88b713}}
    run: hl.lwui.po [sp, 13], ->a0, a1; hl.lwui.po [a2, -14], ->a3, a4; hl.lwui.po [a5, 2], ->a6, a7; hl.lwui.po [ra, -15], ->s0, s1
    expect: {a0: 0xbafa68b5, a1: 0x634, a3: 0x3c1a2c79, a4: 0x60c, a6: 0x57e942e9, a7: 0x690, s0: 0x13b7880d, s1: 0x690}
