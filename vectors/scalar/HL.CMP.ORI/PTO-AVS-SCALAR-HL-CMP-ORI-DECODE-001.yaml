id: PTO-AVS-SCALAR-HL-CMP-ORI-DECODE-001
summary: "HL.CMP.ORI: encoding"
instruction: HL.CMP.ORI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.cmp.ori a2, 0x6847bc, ->a3
    given: {a2: 0xfe8c, a3: -91}
    run: hl.cmp.ori a2, 0x6847bc, ->a3
    expect: {a3: 1}
  - name: the fields of hl.cmp.ori a1, 0x35708a, ->s0
    given: {a1: 0x8de, s0: -91}
    run: hl.cmp.ori a1, 0x35708a, ->s0
    expect: {s0: 1}
  - name: the fields of hl.cmp.ori sp, 0x4aa9a1, ->discard26
    run: hl.cmp.ori sp, 0x4aa9a1, ->discard26
    expect: {}
  - name: the fields of hl.cmp.ori u#1, -0x7a83dc, ->s5
    given: {s5: -91, u: [0x1fa3]}
    run: hl.cmp.ori u#1, -0x7a83dc, ->s5
    expect: {s5: 1}
  - name: the fields of hl.cmp.ori s3, -0x6decb7, ->s1
    given: {s1: -91}
    run: hl.cmp.ori s3, -0x6decb7, ->s1
    expect: {s1: 1}
  - name: the fields of hl.cmp.ori s7, -0x197faa, ->x2
    given: {x2: -91}
    run: hl.cmp.ori s7, -0x197faa, ->x2
    expect: {x2: 1}
  - name: the fields of hl.cmp.ori t#2, 0x198e53, ->sp
    given: {sp: -91, t: [24, 0]}
    run: hl.cmp.ori t#2, 0x198e53, ->sp
    expect: {sp: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x11d9, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0x686131d4b46e
  - name: bit 17 inverted
    run: 0x686131d7b46e
  - name: bit 18 inverted
    run: 0x686131d1b46e
  - name: bit 19 inverted
    run: 0x686131ddb46e
  - name: bit 20 inverted
    run: 0x686131c5b46e
