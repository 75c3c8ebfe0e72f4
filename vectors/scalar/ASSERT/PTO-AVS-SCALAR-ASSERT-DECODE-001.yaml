id: PTO-AVS-SCALAR-ASSERT-DECODE-001
summary: The fixed bits and the fields of ASSERT
instruction: ASSERT
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s2: 0x4842c11110bbf52e}
    run: BSTART.SYS FALL; assert s2
    expect: {}
  - name: pattern 2
    given: {a1: 0x46535ea9303d0f02}
    run: BSTART.SYS FALL; assert a1
    expect: {}
  - name: pattern 3
    given: {t: [24, 25, 0x4f3932e33e9b5bf9]}
    run: BSTART.SYS FALL; assert t#3
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
    - {fault: Assert, t: [0, 0, 0]}
  - name: pattern 4
    given: {x0: 0x45214ca41393113d}
    run: BSTART.SYS FALL; assert x0
    expect: {}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0x4f49499c9a925c46, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; assert a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4f49499c9a925c46}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 7
    run: BSTART.SYS FALL; 0x000110ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0001112b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0001122b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0001142b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0001182b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0001302b
  - name: bit 20
    run: BSTART.SYS FALL; 0x0011102b
  - name: bit 21
    run: BSTART.SYS FALL; 0x0021102b
  - name: bit 22
    run: BSTART.SYS FALL; 0x0041102b
  - name: bit 23
    run: BSTART.SYS FALL; 0x0081102b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0101102b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0201102b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0401102b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0801102b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1001102b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2001102b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4001102b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8001102b
