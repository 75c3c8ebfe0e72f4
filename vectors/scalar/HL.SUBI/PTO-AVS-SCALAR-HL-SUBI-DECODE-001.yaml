id: PTO-AVS-SCALAR-HL-SUBI-DECODE-001
summary: The fixed bits and the fields of HL.SUBI
instruction: HL.SUBI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xda84ab31876708ef, a6: -91}
    run: hl.subi sp, 0x23d66d, ->a6
    expect: {a6: 0xda84ab3187433282}
  - name: pattern 2
    given: {s5: -91, x0: 0xc0c75d402c7a0328}
    run: hl.subi x0, 0x9a8b53, ->s5
    expect: {s5: 0xc0c75d402bdf77d5}
  - name: pattern 3
    given: {s3: 0x6304c33ea45ec692, s8: -91}
    run: hl.subi s3, 0x704c60, ->s8
    expect: {s8: 0x6304c33ea3ee7a32}
  - name: pattern 4
    given: {a0: 0xc3ff89ecddbd000f, s3: -91}
    run: hl.subi a0, 0xad8886, ->s3
    expect: {s3: 0xc3ff89ecdd0f7789}
  - name: pattern 5
    given: {a0: 0x4aa0c7247da6c3cd, x1: -91}
    run: hl.subi a0, 0x4d3338, ->x1
    expect: {x1: 0x4aa0c7247d599095}
  - name: pattern 6
    given: {a6: -91, u: [28, 0xe06c438af22774ee]}
    run: hl.subi u#2, 0xc47181, ->a6
    expect: {a6: 0xe06c438af163036d}
  - name: pattern 7
    given: {a5: -91, t: [24, 0x934ab8baa9accf35]}
    run: hl.subi t#2, 0x12249e, ->a5
    expect: {a5: 0x934ab8baa99aaa97}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbf122cd51765c508, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xfa9111940e7e
  - name: bit 18
    run: 0xfa9111910e7e
  - name: bit 20
    run: 0xfa9111850e7e
  - name: bit 30
    run: 0xfa9151950e7e
