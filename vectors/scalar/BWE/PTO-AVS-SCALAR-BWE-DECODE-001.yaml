id: PTO-AVS-SCALAR-BWE-DECODE-001
summary: "BWE: encoding"
instruction: BWE
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of bwe t#1
    given: {tpc: 0xfc}
    run: BSTART.SYS FALL; addi zero, 0xb00, ->t; bwe t#1
    expect: {t: [0xb00]}
  - name: the fields of bwe x2
    given: {x2: 0xaa2}
    run: BSTART.SYS FALL; bwe x2
  - name: the fields of bwe a3
    given: {a3: 0xb58}
    run: BSTART.SYS FALL; bwe a3
  - name: the fields of bwe s0
    given: {s0: 0xb84}
    run: BSTART.SYS FALL; bwe s0
  - name: the fields of bwe u#4
    given: {tpc: 0xf0}
    run: BSTART.SYS FALL; addi zero, 0xbb8, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; bwe u#4
    expect: {u: [28, 29, 30, 0xbb8]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa66}
  cases:
  - name: bit 1 inverted
    run: BSTART.SYS FALL; 0x00110029
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00110023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0011003b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0011006b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x001100ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0011012b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0011022b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0011042b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0011082b
  - name: bit 12 inverted
    run: BSTART.SYS FALL; 0x0011102b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0011202b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0011402b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0051002b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x0091002b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0111002b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0211002b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0411002b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0811002b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1011002b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2011002b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4011002b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8011002b
