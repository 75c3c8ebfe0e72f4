id: PTO-AVS-SCALAR-HL-CMP-ANDI-DECODE-001
summary: The fixed bits and the fields of HL.CMP.ANDI
instruction: HL.CMP.ANDI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s3: 1}
    run: hl.cmp.andi s3, -0x794ad9, ->zero
    expect: {}
  - name: pattern 2
    given: {s5: 0xffffffffffcbe7c9}
    run: hl.cmp.andi s5, 0x341836, ->u
    expect: {u: [0]}
  - name: pattern 3
    given: {s2: 1, s8: -91}
    run: hl.cmp.andi s2, -0x77b56d, ->s8
    expect: {s8: 1}
  - name: pattern 4
    given: {a7: -91, x2: 0xffffffffff947dc7}
    run: hl.cmp.andi x2, 0x6b8238, ->a7
    expect: {a7: 0}
  - name: pattern 5
    given: {sp: 0x5a5937, x0: -91}
    run: hl.cmp.andi sp, -0x5a5938, ->x0
    expect: {x0: 0}
  - name: pattern 6
    given: {a0: 0xffffffffffa6ba3a, s3: -91}
    run: hl.cmp.andi a0, 0x5945c5, ->s3
    expect: {s3: 0}
  - name: pattern 7
    given: {sp: -91, t: [24, 0x527948]}
    run: hl.cmp.andi t#2, 0x527948, ->sp
    expect: {sp: 1}
  - name: pattern 8
    given: {sp: -91, a0: 1}
    run: hl.cmp.andi a0, -0x3361cf, ->sp
    expect: {sp: 1}
  - name: pattern 9
    given: {s7: -91, u: [28, 29, 2]}
    run: hl.cmp.andi u#3, -0x5feba6, ->s7
    expect: {s7: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x80f93, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x06c121d4f7fe
  - name: bit 17
    run: 0x06c121d7f7fe
  - name: bit 18
    run: 0x06c121d1f7fe
  - name: bit 19
    run: 0x06c121ddf7fe
  - name: bit 20
    run: 0x06c121c5f7fe
