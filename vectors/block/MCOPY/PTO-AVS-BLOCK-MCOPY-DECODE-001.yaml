id: PTO-AVS-BLOCK-MCOPY-DECODE-001
summary: "MCOPY: encoding"
instruction: MCOPY
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of MCOPY [x2, a1, s1]
    given: {a1: 0x407, s1: 4, x2: 0x600, memory: {0x407: bb9002f13b71}}
    run: MCOPY [x2, a1, s1]
    expect: {memory: {0x600: bb9002f1}}
  - name: the fields of MCOPY [x3, a0, a1]
    given: {a0: 0x407, a1: 4, x3: 0x600, memory: {0x407: fed3c8c59c80}}
    run: MCOPY [x3, a0, a1]
    expect: {memory: {0x600: fed3c8c5}}
  - name: the fields of MCOPY [a2, s0, s1]
    given: {a2: 0x600, s0: 0x407, s1: 5, memory: {0x407: b7aa84681c9d}}
    run: MCOPY [a2, s0, s1]
    expect: {memory: {0x600: b7aa84681c}}
  - name: the fields of MCOPY [a7, s2, a0]
    given: {a0: 4, a7: 0x600, s2: 0x407, memory: {0x407: 12119c464027}}
    run: MCOPY [a7, s2, a0]
    expect: {memory: {0x600: 12119c46}}
  - name: the fields of MCOPY [ra, s5, x1]
    given: {ra: 0x600, s5: 0x407, x1: 3, memory: {0x407: 3170ca5a18a9}}
    run: MCOPY [ra, s5, x1]
    expect: {memory: {0x600: 3170ca}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x600, a1: 0x407, a2: 2, memory: {0x407: de031833720f}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 6 inverted
    run: 0x20310071
  - name: bit 7 inverted
    run: 0x203100b1
  - name: bit 8 inverted
    run: 0x20310131
  - name: bit 9 inverted
    run: 0x20310231
  - name: bit 10 inverted
    run: 0x20310431
  - name: bit 11 inverted
    run: 0x20310831
  - name: bit 14 inverted
    run: 0x20314031
  - name: bit 25 inverted
    run: 0x22310031
  - name: bit 26 inverted
    run: 0x24310031
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x600, a1: 0x407, a2: 2, memory: {0x407: de031833720f}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: RegSrc0 of 24
    run: 0x203c0031
  - name: RegSrc0 of 25
    run: 0x203c8031
  - name: RegSrc0 of 26
    run: 0x203d0031
  - name: RegSrc0 of 27
    run: 0x203d8031
  - name: RegSrc0 of 28
    run: 0x203e0031
  - name: RegSrc0 of 29
    run: 0x203e8031
  - name: RegSrc0 of 30
    run: 0x203f0031
  - name: RegSrc0 of 31
    run: 0x203f8031
  - name: RegSrc1 of 24
    run: 0x21810031
  - name: RegSrc1 of 25
    run: 0x21910031
  - name: RegSrc1 of 26
    run: 0x21a10031
  - name: RegSrc1 of 27
    run: 0x21b10031
  - name: RegSrc1 of 28
    run: 0x21c10031
  - name: RegSrc1 of 29
    run: 0x21d10031
  - name: RegSrc1 of 30
    run: 0x21e10031
  - name: RegSrc1 of 31
    run: 0x21f10031
  - name: RegSrc2 of 24
    run: 0xc0310031
  - name: RegSrc2 of 25
    run: 0xc8310031
  - name: RegSrc2 of 26
    run: 0xd0310031
  - name: RegSrc2 of 27
    run: 0xd8310031
  - name: RegSrc2 of 28
    run: 0xe0310031
  - name: RegSrc2 of 29
    run: 0xe8310031
  - name: RegSrc2 of 30
    run: 0xf0310031
  - name: RegSrc2 of 31
    run: 0xf8310031
