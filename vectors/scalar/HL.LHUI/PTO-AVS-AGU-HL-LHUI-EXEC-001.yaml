id: PTO-AVS-AGU-HL-LHUI-EXEC-001
summary: "HL.LHUI: elements, lanes"
instruction: HL.LHUI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x820, memory: {0x812: 24c8008060c5}}
    run: hl.lhui [a0, -6], ->a1
    expect: {a1: 0x8000}
  - name: the largest
    given: {a0: 0x92e, memory: {0x914: b2e0ff7f7828}}
    run: hl.lhui [a0, -12], ->a1
    expect: {a1: 0x7fff}
  - name: mixed bytes
    given: {a0: 0xada, memory: {0xad0: 637cd3d7ea46}}
    run: hl.lhui [a0, -4], ->a1
    expect: {a1: 0xd7d3}
  - name: their complement
    given: {a0: 0x5f6, memory: {0x5e6: 12f42c282893}}
    run: hl.lhui [a0, -7], ->a1
    expect: {a1: 0x282c}
  - name: zero, from address 0
    given: {a0: 22}
    run: hl.lhui [a0, -11], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14
    given: {sp: 0x5f4, a1: 0x616, a3: 0x660, a5: 0x66c, a7: 0x678, s0: 0x6b0, s2: 0x6d0, s4: 0x6d6, memory: {0x600: 7dee, 0x622: 5170, 0x644: 872f, 0x666: afaf, 0x688: ebf7, 0x6aa: 7f7f, 0x6cc: f5ef, 0x6ee: 1313}}
    run: |
      hl.lhui [sp, 6], ->a0
      hl.lhui [a1, 6], ->a2
      hl.lhui [a3, -14], ->a4
      hl.lhui [a5, -3], ->a6
      hl.lhui [a7, 8], ->ra
      hl.lhui [s0, -3], ->s1
      hl.lhui [s2, -2], ->s3
      hl.lhui [s4, 12], ->s5
    expect: {a0: 0xee7d, a2: 0x7051, a4: 0x2f87, a6: 0xafaf, ra: 0xf7eb, s1: 0x7f7f, s3: 0xeff5, s5: 0x1313}
