id: PTO-AVS-SCALAR-HL-CMP-ANDI-DECODE-001
summary: "HL.CMP.ANDI: encoding"
instruction: HL.CMP.ANDI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.cmp.andi s4, -0x47f8bf, ->s6
    given: {s4: 0x47f8be, s6: -91}
    run: hl.cmp.andi s4, -0x47f8bf, ->s6
    expect: {s6: 0}
  - name: the fields of hl.cmp.andi a1, 0x76d434, ->a0
    given: {a0: -91, a1: 0xffffffffff892bcb}
    run: hl.cmp.andi a1, 0x76d434, ->a0
    expect: {a0: 0}
  - name: the fields of hl.cmp.andi a4, 0x4428cc, ->t
    given: {a4: 0xffffffffffbbd733}
    run: hl.cmp.andi a4, 0x4428cc, ->t
    expect: {t: [0]}
  - name: the fields of hl.cmp.andi s5, -0x5b4cd6, ->x0
    given: {s5: 2, x0: -91}
    run: hl.cmp.andi s5, -0x5b4cd6, ->x0
    expect: {x0: 1}
  - name: the fields of hl.cmp.andi s6, 0x4949b3, ->a3
    given: {a3: -91, s6: 1}
    run: hl.cmp.andi s6, 0x4949b3, ->a3
    expect: {a3: 1}
  - name: the fields of hl.cmp.andi t#1, 0x3ce49, ->ra
    given: {ra: -91, t: [0xfffffffffffc31b6]}
    run: hl.cmp.andi t#1, 0x3ce49, ->ra
    expect: {ra: 0}
  - name: the fields of hl.cmp.andi s1, -0x64cf6a, ->a6
    given: {a6: -91, s1: 0x64cf69}
    run: hl.cmp.andi s1, -0x64cf6a, ->a6
    expect: {a6: 0}
  - name: the fields of hl.cmp.andi t#2, 0x421360, ->x2
    given: {x2: -91, t: [24, 32]}
    run: hl.cmp.andi t#2, 0x421360, ->x2
    expect: {x2: 1}
  - name: the fields of hl.cmp.andi a4, -0x13ba2e, ->a6
    given: {a4: 2, a6: -91}
    run: hl.cmp.andi a4, -0x13ba2e, ->a6
    expect: {a6: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5d51b1, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0x1b1121d45d5e
  - name: bit 17 inverted
    run: 0x1b1121d75d5e
  - name: bit 18 inverted
    run: 0x1b1121d15d5e
  - name: bit 19 inverted
    run: 0x1b1121dd5d5e
  - name: bit 20 inverted
    run: 0x1b1121c55d5e
