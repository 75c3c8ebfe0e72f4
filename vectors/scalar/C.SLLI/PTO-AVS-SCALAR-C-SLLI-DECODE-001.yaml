id: PTO-AVS-SCALAR-C-SLLI-DECODE-001
summary: "C.SLLI: encoding"
instruction: C.SLLI
origin: avs fill, with the model's results
given: {t: [0xef768139e0e4ef4b]}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.slli t#1, 22, ->t
    given: {t: [0x86b6e5f8f41b80af]}
    run: c.slli t#1, 22, ->t
    expect: {t: [0x7e3d06e02bc00000, 0x86b6e5f8f41b80af]}
  - name: the fields of c.slli t#1, 25, ->t
    given: {t: [0xc3e3b61c25c65b5c]}
    run: c.slli t#1, 25, ->t
    expect: {t: [0x384b8cb6b8000000, 0xc3e3b61c25c65b5c]}
  - name: the fields of c.slli t#1, 5, ->t
    given: {t: [0xfe839f123da190d7]}
    run: c.slli t#1, 5, ->t
    expect: {t: [0xd073e247b4321ae0, 0xfe839f123da190d7]}
  - name: the fields of c.slli t#1, 10, ->t
    given: {t: [0x9c21c43af36808fe]}
    run: c.slli t#1, 10, ->t
    expect: {t: [0x8710ebcda023f800, 0x9c21c43af36808fe]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 13 inverted
    run: 0x362c
  - name: bit 14 inverted
    run: 0x562c
  - name: bit 15 inverted
    run: 0x962c
