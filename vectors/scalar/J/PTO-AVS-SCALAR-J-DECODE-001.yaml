id: PTO-AVS-SCALAR-J-DECODE-001
summary: "J: encoding"
instruction: J
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of j 0xb08ea
    run: j 0xb08ea
    expect: {tpc: 0x1612d4}
  - name: the fields of j -0x153fbb
    run: j -0x153fbb
    expect: {tpc: 0xffffffffffd5818a}
  - name: the fields of j 0xcb494
    run: j 0xcb494
    expect: {tpc: 0x196a28}
  - name: the fields of j 0x117916
    run: j 0x117916
    expect: {tpc: 0x22f32c}
  - name: the fields of j -0x9dcde
    run: j -0x9dcde
    expect: {tpc: 0xffffffffffec4744}
  - name: the fields of j -0x1e7867
    run: j -0x1e7867
    expect: {tpc: 0xffffffffffc31032}
  - name: the fields of j 0x145e69
    run: j 0x145e69
    expect: {tpc: 0x28bdd2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 2 inverted
    run: 0xaa4f02b3
  - name: bit 4 inverted
    run: 0xaa4f02a7
  - name: bit 12 inverted
    run: 0xaa4f12b7
  - name: bit 13 inverted
    run: 0xaa4f22b7
  - name: bit 14 inverted
    run: 0xaa4f42b7
