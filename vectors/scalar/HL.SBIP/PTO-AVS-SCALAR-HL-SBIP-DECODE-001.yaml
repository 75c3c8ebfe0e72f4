id: PTO-AVS-SCALAR-HL-SBIP-DECODE-001
summary: "HL.SBIP: encoding"
instruction: HL.SBIP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sbip s6, s5, [s1, -0x7c64]
    given: {s1: 0x839c, s5: 0x7d5cb0369c8175f4, s6: 0xe3e5679ea18b4ddc, memory: {0x738: 57a9}}
    run: hl.sbip s6, s5, [s1, -0x7c64]
    expect: {memory: {0x738: dcf4}}
  - name: the fields of hl.sbip a0, u#2, [a4, -0xd718]
    given: {a0: 0xbf5bfd39ba59cdb4, a4: 0xdd6d, u: [28, 0x30f52ad392939942], memory: {0x655: f5d3}}
    run: hl.sbip a0, u#2, [a4, -0xd718]
    expect: {memory: {0x655: b442}}
  - name: the fields of hl.sbip t#4, a0, [s3, 0x5143]
    given: {a0: 0x9decef539958a494, s3: 0xffffffffffffb8b5, t: [24, 25, 26, 0xee72db86ceb146d], memory: {0x9f8: 87cb}}
    run: hl.sbip t#4, a0, [s3, 0x5143]
    expect: {memory: {0x9f8: 6d94}}
  - name: the fields of hl.sbip t#3, x0, [s6, 0xcc31]
    given: {s6: 0xffffffffffff3b91, x0: 0xd20e778d37813cbc, t: [24, 25, 0x3e2f2ad9ca6c664b], memory: {0x7c2: 752d}}
    run: hl.sbip t#3, x0, [s6, 0xcc31]
    expect: {memory: {0x7c2: 4bbc}}
  - name: the fields of hl.sbip a2, s0, [s6, 0x8b0b]
    given: {a2: 0x9ecf1c0b7b33e3b8, s0: 0x39f7199d1547586a, s6: 0xffffffffffff7a09, memory: {0x514: eba3}}
    run: hl.sbip a2, s0, [s6, 0x8b0b]
    expect: {memory: {0x514: b86a}}
  - name: the fields of hl.sbip a2, a3, [t#1, 0x76d6]
    given: {a2: 0x2414ded37fc9686b, a3: 0x8c7cada17c9e9ddf, t: [0xffffffffffff8dde], memory: {0x4b4: 7385}}
    run: hl.sbip a2, a3, [t#1, 0x76d6]
    expect: {memory: {0x4b4: 6bdf}}
  - name: the fields of hl.sbip s2, ra, [a1, -0xcbdc]
    given: {a1: 0xd4bc, ra: 0xc235d26245bac46b, s2: 0x600886df04566de9, memory: {0x8e0: dd99}}
    run: hl.sbip s2, ra, [a1, -0xcbdc]
    expect: {memory: {0x8e0: e96b}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc027e461e18547ee, a1: 0x1a5bbe3de58179c7, a2: 0x705, memory: {0x704: 49e1}}
  cases:
  - name: bit 16 inverted
    run: 0xfe410fd8f8de
  - name: bit 17 inverted
    run: 0xfe410fdbf8de
  - name: bit 18 inverted
    run: 0xfe410fddf8de
  - name: bit 19 inverted
    run: 0xfe410fd1f8de
  - name: bit 20 inverted
    run: 0xfe410fc9f8de
  - name: bit 21 inverted
    run: 0xfe410ff9f8de
  - name: bit 30 inverted
    run: 0xfe414fd9f8de
