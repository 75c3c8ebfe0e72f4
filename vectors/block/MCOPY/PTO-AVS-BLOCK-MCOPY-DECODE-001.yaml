id: PTO-AVS-BLOCK-MCOPY-DECODE-001
summary: "MCOPY: encoding"
instruction: MCOPY
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of MCOPY [x2, a1, s1]
    given: {a1: 0x407, s1: 4, x2: 0x600, memory: {0x407: dba1da4bfed3, 0x600: bb9002f13b71}}
    run: MCOPY [x2, a1, s1]
    expect: {memory: {0x600: dba1da4b}}
  - name: the fields of MCOPY [x3, a0, a1]
    given: {a0: 0x407, a1: 5, x3: 0x600, memory: {0x407: 681c9d561211, 0x600: 5ea570b7aa84}}
    run: MCOPY [x3, a0, a1]
    expect: {memory: {0x600: 681c9d5612}}
  - name: the fields of MCOPY [a2, s8, s1]
    given: {a2: 0x600, s1: 4, s8: 0x407, memory: {0x407: 18a9d73d2014, 0x600: 40273170ca5a}}
    run: MCOPY [a2, s8, s1]
    expect: {memory: {0x600: 18a9d73d}}
  - name: the fields of MCOPY [a7, s2, a0]
    given: {a0: 4, a7: 0x600, s2: 0x407, memory: {0x407: 669a8cbb9cd8, 0x600: 7d09c23516fd}}
    run: MCOPY [a7, s2, a0]
    expect: {memory: {0x600: 669a8cbb}}
  - name: the fields of MCOPY [ra, s5, x1]
    given: {ra: 0x600, s5: 0x407, x1: 4, memory: {0x407: e3dd35172d08, 0x600: d4bae6d52365}}
    run: MCOPY [ra, s5, x1]
    expect: {memory: {0x600: e3dd3517}}
  - name: the fields of MCOPY [zero, a5, a0]
    given: {a0: 3, a5: 0x407, memory: {0x0: 720fb2e07f75, 0x407: 3f9e42b821d2}}
    run: MCOPY [zero, a5, a0]
    expect: {memory: {0x0: 3f9e42}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x600, a1: 0x407, a2: 3, memory: {0x407: d359ce7db9ad, 0x600: 228b6ef6676c}}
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
  given: {a0: 0x600, a1: 0x407, a2: 3, memory: {0x407: d359ce7db9ad, 0x600: 228b6ef6676c}}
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
