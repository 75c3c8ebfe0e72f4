id: PTO-AVS-BLOCK-MCOPY-DECODE-001
summary: The fixed bits and the fields of MCOPY
instruction: MCOPY
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: 0x600, ra: 3, x0: 0x407, memory: {0x407: c82c6be72f80}}
    run: MCOPY [a3, x0, ra]
    expect: {memory: {0x600: c82c6b}}
  - name: pattern 2
    given: {a1: 0x407, a4: 0x600, s6: 5, memory: {0x407: 67d4300b0456}}
    run: MCOPY [a4, a1, s6]
    expect: {memory: {0x600: 67d4300b04}}
  - name: pattern 3
    given: {a1: 0x407, s6: 5, x0: 0x600, memory: {0x407: bb667e5253ab}}
    run: MCOPY [x0, a1, s6]
    expect: {memory: {0x600: bb667e5253}}
  - name: pattern 4
    given: {a4: 0x407, s1: 3, s8: 0x600, memory: {0x407: 1d2003a7b21e}}
    run: MCOPY [s8, a4, s1]
    expect: {memory: {0x600: 1d2003}}
  - name: pattern 5
    given: {ra: 0x407, s1: 0x600, s4: 4, memory: {0x407: be62be5978c4}}
    run: MCOPY [s1, ra, s4]
    expect: {memory: {0x600: be62be59}}
  - name: pattern 6
    given: {ra: 0x600, x1: 0x407, x2: 5, memory: {0x407: 820bba826cdf}}
    run: MCOPY [ra, x1, x2]
    expect: {memory: {0x600: 820bba826c}}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0x600, a1: 0x407, a2: 3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x407: 11f63355087c}}
    run: MCOPY [a0, a1, a2]
    expect: {memory: {0x600: 11f633}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x600, a1: 0x407, a2: 3, memory: {0x407: 11f63355087c}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 6
    run: 0x20310071
  - name: bit 7
    run: 0x203100b1
  - name: bit 8
    run: 0x20310131
  - name: bit 9
    run: 0x20310231
  - name: bit 10
    run: 0x20310431
  - name: bit 11
    run: 0x20310831
  - name: bit 14
    run: 0x20314031
  - name: bit 25
    run: 0x22310031
  - name: bit 26
    run: 0x24310031
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x600, a1: 0x407, a2: 3, memory: {0x407: 11f63355087c}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: RegSrc0 24
    run: 0x203c0031
  - name: RegSrc0 25
    run: 0x203c8031
  - name: RegSrc0 26
    run: 0x203d0031
  - name: RegSrc0 27
    run: 0x203d8031
  - name: RegSrc0 28
    run: 0x203e0031
  - name: RegSrc0 29
    run: 0x203e8031
  - name: RegSrc0 30
    run: 0x203f0031
  - name: RegSrc0 31
    run: 0x203f8031
  - name: RegSrc1 24
    run: 0x21810031
  - name: RegSrc1 25
    run: 0x21910031
  - name: RegSrc1 26
    run: 0x21a10031
  - name: RegSrc1 27
    run: 0x21b10031
  - name: RegSrc1 28
    run: 0x21c10031
  - name: RegSrc1 29
    run: 0x21d10031
  - name: RegSrc1 30
    run: 0x21e10031
  - name: RegSrc1 31
    run: 0x21f10031
  - name: RegSrc2 24
    run: 0xc0310031
  - name: RegSrc2 25
    run: 0xc8310031
  - name: RegSrc2 26
    run: 0xd0310031
  - name: RegSrc2 27
    run: 0xd8310031
  - name: RegSrc2 28
    run: 0xe0310031
  - name: RegSrc2 29
    run: 0xe8310031
  - name: RegSrc2 30
    run: 0xf0310031
  - name: RegSrc2 31
    run: 0xf8310031
