id: PTO-AVS-SCALAR-HL-CMP-EQI-DECODE-001
summary: The fixed bits and the fields of HL.CMP.EQI
instruction: HL.CMP.EQI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: -91, a5: 0x555615}
    run: hl.cmp.eqi a5, 0x555615, ->a2
    expect: {a2: 1}
  - name: pattern 2
    given: {a1: -91, s1: 0x63c1c3}
    run: hl.cmp.eqi s1, 0x63c1c3, ->a1
    expect: {a1: 1}
  - name: pattern 3
    given: {s5: 0x16a04d}
    run: hl.cmp.eqi s5, 0x16a04d, ->u
    expect: {u: [1]}
  - name: pattern 4
    given: {s0: 0xffffffffffa92812}
    run: hl.cmp.eqi s0, -0x56d7ee, ->u
    expect: {u: [1]}
  - name: pattern 5
    given: {s5: -91, s6: 0xffffffffffc813e6}
    run: hl.cmp.eqi s6, -0x37ec1a, ->s5
    expect: {s5: 1}
  - name: pattern 6
    given: {sp: -91, s1: 0xffffffffff863cb8}
    run: hl.cmp.eqi s1, -0x79c348, ->sp
    expect: {sp: 1}
  - name: pattern 7
    given: {a7: -91, s7: 0x38cf28}
    run: hl.cmp.eqi s7, 0x38cf28, ->a7
    expect: {a7: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8bfd6, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xfd6101d408be
  - name: bit 17
    run: 0xfd6101d708be
  - name: bit 18
    run: 0xfd6101d108be
  - name: bit 19
    run: 0xfd6101dd08be
  - name: bit 20
    run: 0xfd6101c508be
