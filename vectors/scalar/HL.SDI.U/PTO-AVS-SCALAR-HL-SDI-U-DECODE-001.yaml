id: PTO-AVS-SCALAR-HL-SDI-U-DECODE-001
summary: "HL.SDI.U: encoding"
instruction: HL.SDI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sdi.u t#3, [u#1, -0x16f56f]
    given: {t: [24, 25, 0x51f7a2cec6633364], u: [0x16f9cf], memory: {0x460: 458c2eadeb97fc64}}
    run: hl.sdi.u t#3, [u#1, -0x16f56f]
    expect: {memory: {0x460: 643363c6cea2f751}}
  - name: the fields of hl.sdi.u t#2, [s0, 0x12511b]
    given: {s0: 0xffffffffffedb37d, t: [24, 0xc687459159473810], memory: {0x498: 3344def85e795666}}
    run: hl.sdi.u t#2, [s0, 0x12511b]
    expect: {memory: {0x498: 10384759914587c6}}
  - name: the fields of hl.sdi.u x1, [x2, 0x686a8]
    given: {x1: 0xdbe62acf0c83ad22, x2: 0xfffffffffff97f98, memory: {0x640: 2d3bdcbd895ecdee}}
    run: hl.sdi.u x1, [x2, 0x686a8]
    expect: {memory: {0x640: 22ad830ccf2ae6db}}
  - name: the fields of hl.sdi.u a0, [s6, 0x16ad41]
    given: {a0: 0x4f68f610cc6bf749, s6: 0xffffffffffe958b7, memory: {0x5f8: 3d2520ebae263250}}
    run: hl.sdi.u a0, [s6, 0x16ad41]
    expect: {memory: {0x5f8: 49f76bcc10f6684f}}
  - name: the fields of hl.sdi.u a7, [a3, -0x17eb9a]
    given: {a3: 0x17f30a, a7: 0x383c3768dab04e01, memory: {0x770: a524038f0bc10239}}
    run: hl.sdi.u a7, [a3, -0x17eb9a]
    expect: {memory: {0x770: 014eb0da68373c38}}
  - name: the fields of hl.sdi.u a2, [a0, -0xe05ac]
    given: {a0: 0xe0e5c, a2: 0x99100bfd982853a9, memory: {0x8b0: 451706f8446d82af}}
    run: hl.sdi.u a2, [a0, -0xe05ac]
    expect: {memory: {0x8b0: a9532898fd0b1099}}
  - name: the fields of hl.sdi.u a4, [a6, 0xd61ae]
    given: {a4: 0x52b8ce2ac54dbc06, a6: 0xfffffffffff2a452, memory: {0x600: 77d5692a199cb51b}}
    run: hl.sdi.u a4, [a6, 0xd61ae]
    expect: {memory: {0x600: 06bc4dc52aceb852}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2bc596a13cfee945, a1: 0x6c1, memory: {0x6c0: f53fe3cfec7057d3}}
  cases:
  - name: bit 16 inverted
    run: 0xfe317fd8ffce
  - name: bit 17 inverted
    run: 0xfe317fdbffce
  - name: bit 18 inverted
    run: 0xfe317fddffce
  - name: bit 19 inverted
    run: 0xfe317fd1ffce
  - name: bit 20 inverted
    run: 0xfe317fc9ffce
  - name: bit 21 inverted
    run: 0xfe317ff9ffce
  - name: bit 22 inverted
    run: 0xfe317f99ffce
