id: PTO-AVS-SCALAR-DC-CSW-DECODE-001
summary: The fixed bits and the fields of DC.CSW
instruction: DC.CSW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: 0xb7c}
    run: BSTART.SYS FALL; dc.csw s1
    expect: {}
  - name: pattern 2
    given: {a5: 0xa70}
    run: BSTART.SYS FALL; dc.csw a5
    expect: {}
  - name: pattern 3
    given: {t: [24, 25, 0xa8a]}
    run: BSTART.SYS FALL; dc.csw t#3
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
  - name: pattern 4
    given: {s6: 0xa48}
    run: BSTART.SYS FALL; dc.csw s6
    expect: {}
  - name: pattern 5
    given: {u: [28, 29, 30, 0xb4c]}
    run: BSTART.SYS FALL; dc.csw u#4
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
  - name: pattern 6
    given: {t: [24, 0xae8]}
    run: BSTART.SYS FALL; dc.csw t#2
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0xa74, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; dc.csw a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa74}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0x00516023
  - name: bit 4
    run: BSTART.SYS FALL; 0x0051603b
  - name: bit 6
    run: BSTART.SYS FALL; 0x0051606b
  - name: bit 7
    run: BSTART.SYS FALL; 0x005160ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0051612b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0051622b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0051642b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0051682b
  - name: bit 12
    run: BSTART.SYS FALL; 0x0051702b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0051402b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0051202b
  - name: bit 22
    run: BSTART.SYS FALL; 0x0011602b
  - name: bit 23
    run: BSTART.SYS FALL; 0x00d1602b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0151602b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0251602b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0451602b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0851602b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1051602b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2051602b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4051602b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8051602b
