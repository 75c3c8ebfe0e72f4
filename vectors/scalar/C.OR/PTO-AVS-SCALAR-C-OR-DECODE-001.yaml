id: PTO-AVS-SCALAR-C-OR-DECODE-001
summary: "C.OR: encoding"
instruction: C.OR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.or a3, a4, ->t
    given: {a3: 0xdc2e186e6c0aa719, a4: 0x2049c5f87e7676f1}
    run: c.or a3, a4, ->t
    expect: {t: [0xfc6fddfe7e7ef7f9]}
  - name: the fields of c.or a7, t#1, ->t
    given: {a7: 0x8e2271b4d14f4120, t: [0xd6ddd7f995f9bac0]}
    run: c.or a7, t#1, ->t
    expect: {t: [0xdefff7fdd5fffbe0, 0xd6ddd7f995f9bac0]}
  - name: the fields of c.or a0, s8, ->t
    given: {a0: 0x2eaed5ba94cd5e56, s8: 0xdd6be02b0e57c83f}
    run: c.or a0, s8, ->t
    expect: {t: [0xffeff5bb9edfde7f]}
  - name: the fields of c.or x0, a7, ->t
    given: {a7: 0xedc75b4857bc7ebb, x0: 0xbd3b09ebb9b6eef3}
    run: c.or x0, a7, ->t
    expect: {t: [0xfdff5bebffbefefb]}
  - name: the fields of c.or t#3, a2, ->t
    given: {a2: 0x9cf627a7734674fc, t: [24, 25, 0x5b91894db802f9f3]}
    run: c.or t#3, a2, ->t
    expect: {t: [0xdff7afeffb46fdff, 24, 25, 0x5b91894db802f9f3]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  cases:
  - name: bit 3 inverted
    breaks: word-decodes
    given: {a0: 0xcdc7f83dad2969a6, a1: 0xa99320ed85d74ee}
    run: 0x18b0
    expect: {fault: IllegalInstruction}
