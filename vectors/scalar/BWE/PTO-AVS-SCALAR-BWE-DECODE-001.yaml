id: PTO-AVS-SCALAR-BWE-DECODE-001
summary: The fixed bits and the fields of BWE
instruction: BWE
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: 0xbc6}
    run: BSTART.SYS FALL; bwe a3
    expect: {}
  - name: pattern 2
    given: {s3: 0xb08}
    run: BSTART.SYS FALL; bwe s3
    expect: {}
  - name: pattern 3
    given: {s7: 0xa68}
    run: BSTART.SYS FALL; bwe s7
    expect: {}
  - name: pattern 4
    given: {t: [24, 0xa92]}
    run: BSTART.SYS FALL; bwe t#2
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
  - name: pattern 5
    given: {t: [0xa38]}
    run: BSTART.SYS FALL; bwe t#1
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
  - name: pattern 6
    given: {u: [28, 29, 0xb78]}
    run: BSTART.SYS FALL; bwe u#3
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0xb14, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; bwe a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb14}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: BSTART.SYS FALL; 0x00110029
  - name: bit 3
    run: BSTART.SYS FALL; 0x00110023
  - name: bit 4
    run: BSTART.SYS FALL; 0x0011003b
  - name: bit 6
    run: BSTART.SYS FALL; 0x0011006b
  - name: bit 7
    run: BSTART.SYS FALL; 0x001100ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0011012b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0011022b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0011042b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0011082b
  - name: bit 12
    run: BSTART.SYS FALL; 0x0011102b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0011202b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0011402b
  - name: bit 22
    run: BSTART.SYS FALL; 0x0051002b
  - name: bit 23
    run: BSTART.SYS FALL; 0x0091002b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0111002b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0211002b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0411002b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0811002b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1011002b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2011002b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4011002b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8011002b
