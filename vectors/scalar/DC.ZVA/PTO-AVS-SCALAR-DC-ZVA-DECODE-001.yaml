id: PTO-AVS-SCALAR-DC-ZVA-DECODE-001
summary: The fixed bits and the fields of DC.ZVA
instruction: DC.ZVA
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s8: 0xbc6}
    run: BSTART.SYS FALL; dc.zva s8
    expect: {}
  - name: pattern 2
    given: {ra: 0xb7c}
    run: BSTART.SYS FALL; dc.zva ra
    expect: {}
  - name: pattern 3
    given: {u: [0xaf6]}
    run: BSTART.SYS FALL; dc.zva u#1
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
  - name: pattern 4
    given: {a3: 0xa06}
    run: BSTART.SYS FALL; dc.zva a3
    expect: {}
  - name: pattern 5
    given: {t: [24, 0xb40]}
    run: BSTART.SYS FALL; dc.zva t#2
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0xb94, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; dc.zva a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb94}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0x00716023
  - name: bit 4
    run: BSTART.SYS FALL; 0x0071603b
  - name: bit 6
    run: BSTART.SYS FALL; 0x0071606b
  - name: bit 7
    run: BSTART.SYS FALL; 0x007160ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0071612b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0071622b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0071642b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0071682b
  - name: bit 12
    run: BSTART.SYS FALL; 0x0071702b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0071402b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0071202b
  - name: bit 23
    run: BSTART.SYS FALL; 0x00f1602b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0171602b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0271602b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0471602b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0871602b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1071602b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2071602b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4071602b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8071602b
