id: PTO-AVS-SCALAR-ASSERT-DECODE-001
summary: "ASSERT: encoding"
instruction: ASSERT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of assert a7
    given: {a7: 0x581f1e530407eb9d}
    run: BSTART.SYS FALL; assert a7
  - name: the fields of assert x1
    given: {x1: 0x49f0b8179c67e65e}
    run: BSTART.SYS FALL; assert x1
  - name: the fields of assert s3
    given: {s3: 0x71f841e953e405ed}
    run: BSTART.SYS FALL; assert s3
  - name: the fields of assert s7
    given: {s7: 0x7be83325a2575dbc}
    run: BSTART.SYS FALL; assert s7
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x67d7f1a0fe4804c9}
  cases:
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x000110ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0001112b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0001122b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0001142b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0001182b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0001302b
  - name: bit 20 inverted
    run: BSTART.SYS FALL; 0x0011102b
  - name: bit 21 inverted
    run: BSTART.SYS FALL; 0x0021102b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0041102b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x0081102b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0101102b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0201102b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0401102b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0801102b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1001102b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2001102b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4001102b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8001102b
