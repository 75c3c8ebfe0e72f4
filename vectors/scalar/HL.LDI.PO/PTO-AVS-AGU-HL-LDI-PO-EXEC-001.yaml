id: PTO-AVS-AGU-HL-LDI-PO-EXEC-001
summary: "HL.LDI.PO: elements, lanes"
instruction: HL.LDI.PO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x9f0, memory: {0x9ee: 2e1e000000000000 0080cf7d}}
    run: hl.ldi.po [a0, -5], ->a1, a2
    expect: {a1: 0x8000000000000000, a2: 0x9c8}
  - name: the largest
    given: {a0: 0x6e8, memory: {0x6e6: 26fdffffffffffff ff7f10ae}}
    run: hl.ldi.po [a0, -14], ->a1, a2
    expect: {a1: 0x7fffffffffffffff, a2: 0x678}
  - name: mixed bytes
    given: {a0: 0x498, memory: {0x496: 1ae3ef16bc23d557 1eca3241}}
    run: hl.ldi.po [a0, 14], ->a1, a2
    expect: {a1: 0xca1e57d523bc16ef, a2: 0x508}
  - name: their complement
    given: {a0: 0x7d0, memory: {0x7ce: ecf910e943dc2aa8 e135207a}}
    run: hl.ldi.po [a0, -6], ->a1, a2
    expect: {a1: 0x35e1a82adc43e910, a2: 0x7a0}
  - name: zero, from address 0
    run: hl.ldi.po [a0, 10], ->a1, a2
    expect: {a1: 0, a2: 80}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a2: 0x688, memory: {0x600: f7aff180188ad0d0, 0x688: c1bce64ea9cdcdd4}}
    run: hl.ldi.po [sp, 15], ->a0, a1; hl.ldi.po [a2, 2], ->a3, a4
    expect: {a0: 0xd0d08a1880f1aff7, a1: 0x678, a3: 0xd4cdcda94ee6bcc1, a4: 0x698}
