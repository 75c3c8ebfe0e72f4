id: PTO-AVS-BLOCK-MSET-DECODE-001
summary: The fixed bits and the fields of MSET
instruction: MSET
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x407, a4: 5, s8: 0x600, memory: {0x407: 5e3692bb23c3}}
    run: MSET [s8, a1, a4]
    expect: {memory: {0x600: 0707070707}}
  - name: pattern 2
    given: {s0: 3, x0: 0x600, x2: 0x407, memory: {0x407: 775752d57753}}
    run: MSET [x0, x2, s0]
    expect: {memory: {0x600: 070707}}
  - name: pattern 3
    given: {a1: 0x600, a2: 4, s2: 0x407, memory: {0x407: 2efad1e4abe7}}
    run: MSET [a1, s2, a2]
    expect: {memory: {0x600: 07070707}}
  - name: pattern 4
    given: {sp: 0x600, a7: 0x407, s1: 5, memory: {0x407: 811d750c2d55}}
    run: MSET [sp, a7, s1]
    expect: {memory: {0x600: 0707070707}}
  - name: pattern 5
    given: {a2: 0x600, s5: 0x407, s6: 5, memory: {0x407: b5febf0cbdf4}}
    run: MSET [a2, s5, s6]
    expect: {memory: {0x600: 0707070707}}
  - name: pattern 6
    given: {a3: 0x407, s0: 3, s3: 0x600, memory: {0x407: 87adbc139a9f}}
    run: MSET [s3, a3, s0]
    expect: {memory: {0x600: 070707}}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0x600, a1: 0x407, a2: 5, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x407: c81928bbf755}}
    run: MSET [a0, a1, a2]
    expect: {memory: {0x600: 0707070707}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x600, a1: 0x407, a2: 5, memory: {0x407: c81928bbf755}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x20311033
  - name: bit 6
    run: 0x20311071
  - name: bit 7
    run: 0x203110b1
  - name: bit 8
    run: 0x20311131
  - name: bit 9
    run: 0x20311231
  - name: bit 10
    run: 0x20311431
  - name: bit 11
    run: 0x20311831
  - name: bit 14
    run: 0x20315031
  - name: bit 25
    run: 0x22311031
  - name: bit 26
    run: 0x24311031
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x600, a1: 0x407, a2: 5, memory: {0x407: c81928bbf755}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: RegSrc0 24
    run: 0x203c1031
  - name: RegSrc0 25
    run: 0x203c9031
  - name: RegSrc0 26
    run: 0x203d1031
  - name: RegSrc0 27
    run: 0x203d9031
  - name: RegSrc0 28
    run: 0x203e1031
  - name: RegSrc0 29
    run: 0x203e9031
  - name: RegSrc0 30
    run: 0x203f1031
  - name: RegSrc0 31
    run: 0x203f9031
  - name: RegSrc1 24
    run: 0x21811031
  - name: RegSrc1 25
    run: 0x21911031
  - name: RegSrc1 26
    run: 0x21a11031
  - name: RegSrc1 27
    run: 0x21b11031
  - name: RegSrc1 28
    run: 0x21c11031
  - name: RegSrc1 29
    run: 0x21d11031
  - name: RegSrc1 30
    run: 0x21e11031
  - name: RegSrc1 31
    run: 0x21f11031
  - name: RegSrc2 24
    run: 0xc0311031
  - name: RegSrc2 25
    run: 0xc8311031
  - name: RegSrc2 26
    run: 0xd0311031
  - name: RegSrc2 27
    run: 0xd8311031
  - name: RegSrc2 28
    run: 0xe0311031
  - name: RegSrc2 29
    run: 0xe8311031
  - name: RegSrc2 30
    run: 0xf0311031
  - name: RegSrc2 31
    run: 0xf8311031
