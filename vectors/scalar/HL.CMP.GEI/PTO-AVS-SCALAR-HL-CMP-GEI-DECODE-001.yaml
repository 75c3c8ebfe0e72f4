id: PTO-AVS-SCALAR-HL-CMP-GEI-DECODE-001
summary: The fixed bits and the fields of HL.CMP.GEI
instruction: HL.CMP.GEI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xffffffffff88bc66, a1: -91}
    run: hl.cmp.gei sp, -0x774399, ->a1
    expect: {a1: 0}
  - name: pattern 2
    given: {s1: -91, t: [0x4a563a]}
    run: hl.cmp.gei t#1, 0x4a563a, ->s1
    expect: {s1: 1}
  - name: pattern 3
    given: {a0: 0x75d948, a7: -91}
    run: hl.cmp.gei a0, 0x75d948, ->a7
    expect: {a7: 1}
  - name: pattern 4
    given: {s5: 0xffffffffffe68783, s7: -91}
    run: hl.cmp.gei s5, -0x19787c, ->s7
    expect: {s7: 0}
  - name: pattern 5
    given: {a5: 0xf4095, x1: -91}
    run: hl.cmp.gei a5, 0xf4095, ->x1
    expect: {x1: 1}
  - name: pattern 6
    given: {s1: -91, u: [0xffffffffffb12883]}
    run: hl.cmp.gei u#1, -0x4ed77d, ->s1
    expect: {s1: 1}
  - name: pattern 7
    given: {s4: 0x102378, s7: -91}
    run: hl.cmp.gei s4, 0x102378, ->s7
    expect: {s7: 1}
  - name: pattern 8
    given: {a4: -91, x0: 0x5fc809}
    run: hl.cmp.gei x0, 0x5fc80a, ->a4
    expect: {a4: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xffffffffffc15898, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x898151d4c15e
  - name: bit 17
    run: 0x898151d7c15e
  - name: bit 18
    run: 0x898151d1c15e
  - name: bit 19
    run: 0x898151ddc15e
  - name: bit 20
    run: 0x898151c5c15e
  - name: bit 22
    run: 0x89815195c15e
