id: PTO-AVS-SCALAR-BC-IVA-DECODE-001
summary: The fixed bits and the fields of BC.IVA
instruction: BC.IVA
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s0: 0xada}
    run: BSTART.SYS FALL; bc.iva s0
    expect: {}
  - name: pattern 2
    given: {u: [0xad0]}
    run: BSTART.SYS FALL; bc.iva u#1
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
  - name: pattern 3
    given: {s6: 0xa08}
    run: BSTART.SYS FALL; bc.iva s6
    expect: {}
  - name: pattern 4
    given: {a4: 0xb16}
    run: BSTART.SYS FALL; bc.iva a4
    expect: {}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0xa82, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; bc.iva a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa82}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: BSTART.SYS FALL; 0x00014029
  - name: bit 3
    run: BSTART.SYS FALL; 0x00014023
  - name: bit 7
    run: BSTART.SYS FALL; 0x000140ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0001412b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0001422b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0001442b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0001482b
  - name: bit 20
    run: BSTART.SYS FALL; 0x0011402b
  - name: bit 21
    run: BSTART.SYS FALL; 0x0021402b
  - name: bit 22
    run: BSTART.SYS FALL; 0x0041402b
  - name: bit 23
    run: BSTART.SYS FALL; 0x0081402b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0101402b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0201402b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0401402b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0801402b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1001402b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2001402b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4001402b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8001402b
