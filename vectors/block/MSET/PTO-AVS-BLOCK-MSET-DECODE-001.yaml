id: PTO-AVS-BLOCK-MSET-DECODE-001
summary: "MSET: encoding"
instruction: MSET
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {memory: {0x600: 0707070707}}
  cases:
  - name: the fields of MSET [zero, s0, a2]
    given: {a2: 2, s0: 0x407, memory: {0x0: 73f81d3b8278, 0x407: 5f5262442736}}
    run: MSET [zero, s0, a2]
    expect: {memory: {0x0: 0707}}
  - name: the fields of MSET [s2, x1, a0]
    given: {a0: 5, s2: 0x600, x1: 0x407, memory: {0x407: fbea3e017a4a, 0x600: 567779f17fbf}}
    run: MSET [s2, x1, a0]
  - name: the fields of MSET [s0, a7, s2]
    given: {a7: 0x407, s0: 0x600, s2: 4, memory: {0x407: 8b5d15f1601a, 0x600: eee25331f588}}
    run: MSET [s0, a7, s2]
    expect: {memory: {0x600: 07070707}}
  - name: the fields of MSET [sp, ra, a2]
    given: {sp: 0x600, a2: 5, ra: 0x407, memory: {0x407: 871bcc22fb0f, 0x600: c23e2eb579e2}}
    run: MSET [sp, ra, a2]
  - name: the fields of MSET [a4, a3, s8]
    given: {a3: 0x407, a4: 0x600, s8: 4, memory: {0x407: 3edc7b431910, 0x600: f73154c947ee}}
    run: MSET [a4, a3, s8]
    expect: {memory: {0x600: 07070707}}
  - name: the fields of MSET [x0, s7, s1]
    given: {s1: 3, s7: 0x407, x0: 0x600, memory: {0x407: 75dccc6cf10f, 0x600: c723cd2cbae3}}
    run: MSET [x0, s7, s1]
    expect: {memory: {0x600: 070707}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x600, a1: 0x407, a2: 5, memory: {0x407: 541852bd282d, 0x600: 367843edf7e1}}
  cases:
  - name: bit 1 inverted
    run: 0x20311033
  - name: bit 6 inverted
    run: 0x20311071
  - name: bit 7 inverted
    run: 0x203110b1
  - name: bit 8 inverted
    run: 0x20311131
  - name: bit 9 inverted
    run: 0x20311231
  - name: bit 10 inverted
    run: 0x20311431
  - name: bit 11 inverted
    run: 0x20311831
  - name: bit 14 inverted
    run: 0x20315031
  - name: bit 25 inverted
    run: 0x22311031
  - name: bit 26 inverted
    run: 0x24311031
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x600, a1: 0x407, a2: 5, memory: {0x407: 541852bd282d, 0x600: 367843edf7e1}}
  cases:
  - name: RegSrc0 of 24
    run: 0x203c1031
  - name: RegSrc0 of 25
    run: 0x203c9031
  - name: RegSrc0 of 26
    run: 0x203d1031
  - name: RegSrc0 of 27
    run: 0x203d9031
  - name: RegSrc0 of 28
    run: 0x203e1031
  - name: RegSrc0 of 29
    run: 0x203e9031
  - name: RegSrc0 of 30
    run: 0x203f1031
  - name: RegSrc0 of 31
    run: 0x203f9031
  - name: RegSrc1 of 24
    run: 0x21811031
  - name: RegSrc1 of 25
    run: 0x21911031
  - name: RegSrc1 of 26
    run: 0x21a11031
  - name: RegSrc1 of 27
    run: 0x21b11031
  - name: RegSrc1 of 28
    run: 0x21c11031
  - name: RegSrc1 of 29
    run: 0x21d11031
  - name: RegSrc1 of 30
    run: 0x21e11031
  - name: RegSrc1 of 31
    run: 0x21f11031
  - name: RegSrc2 of 24
    run: 0xc0311031
  - name: RegSrc2 of 25
    run: 0xc8311031
  - name: RegSrc2 of 26
    run: 0xd0311031
  - name: RegSrc2 of 27
    run: 0xd8311031
  - name: RegSrc2 of 28
    run: 0xe0311031
  - name: RegSrc2 of 29
    run: 0xe8311031
  - name: RegSrc2 of 30
    run: 0xf0311031
  - name: RegSrc2 of 31
    run: 0xf8311031
