id: PTO-AVS-SCALAR-IC-IVA-DECODE-001
summary: The fixed bits and the fields of IC.IVA
instruction: IC.IVA
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s7: 0xaf2}
    run: BSTART.SYS FALL; ic.iva s7
    expect: {}
  - name: pattern 2
    given: {a3: 0xb38}
    run: BSTART.SYS FALL; ic.iva a3
    expect: {}
  - name: pattern 3
    given: {s0: 0xbba}
    run: BSTART.SYS FALL; ic.iva s0
    expect: {}
  - name: pattern 4
    given: {u: [0xa88]}
    run: BSTART.SYS FALL; ic.iva u#1
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
  - name: pattern 5
    given: {t: [0xb50]}
    run: BSTART.SYS FALL; ic.iva t#1
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0xac8, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; ic.iva a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xac8}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0x00015023
  - name: bit 4
    run: BSTART.SYS FALL; 0x0001503b
  - name: bit 7
    run: BSTART.SYS FALL; 0x000150ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0001512b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0001522b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0001542b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0001582b
  - name: bit 20
    run: BSTART.SYS FALL; 0x0011502b
  - name: bit 21
    run: BSTART.SYS FALL; 0x0021502b
  - name: bit 22
    run: BSTART.SYS FALL; 0x0041502b
  - name: bit 23
    run: BSTART.SYS FALL; 0x0081502b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0101502b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0201502b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0401502b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0801502b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1001502b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2001502b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4001502b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8001502b
