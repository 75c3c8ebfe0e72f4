id: PTO-AVS-AGU-HL-LDI-EXEC-001
summary: "HL.LDI: elements, lanes"
instruction: HL.LDI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0xa70, memory: {0xab6: e953000000000000 0080ed21}}
    run: hl.ldi [a0, 9], ->a1
    expect: {a1: 0x8000000000000000}
  - name: the largest
    given: {a0: 0x5e8, memory: {0x5c6: d4b6ffffffffffff ff7f895a}}
    run: hl.ldi [a0, -4], ->a1
    expect: {a1: 0x7fffffffffffffff}
  - name: mixed bytes
    given: {a0: 0xa78, memory: {0xa5e: 24c2179d925d3b2b 39db1751}}
    run: hl.ldi [a0, -3], ->a1
    expect: {a1: 0xdb392b3b5d929d17}
  - name: their complement
    given: {a0: 0x738, memory: {0x756: 78cee8626da2c4d4 c62412a0}}
    run: hl.ldi [a0, 4], ->a1
    expect: {a1: 0x24c6d4c4a26d62e8}
  - name: zero, from address 0
    given: {a0: -104}
    run: hl.ldi [a0, 13], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x618, a1: 0x6e8, memory: {0x600: 43b11f61a2d5a30e, 0x688: cb4fd1a77a32cd28}}
    run: hl.ldi [sp, -3], ->a0; hl.ldi [a1, -12], ->a2
    expect: {a0: 0xea3d5a2611fb143, a2: 0x28cd327aa7d14fcb}
