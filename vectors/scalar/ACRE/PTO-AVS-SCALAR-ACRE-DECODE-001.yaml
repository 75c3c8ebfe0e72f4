id: PTO-AVS-SCALAR-ACRE-DECODE-001
summary: "ACRE: encoding"
instruction: ACRE
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  breaks: context-saved
  expect: {fault: ExecutionStateCheck}
  cases:
  - name: the fields of acre 1
    run: BSTART.SYS FALL; acre 1
  - name: the fields of acre 0
    run: BSTART.SYS FALL; acre 0
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x01003023
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0100306b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x010030ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0100312b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0100322b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0100342b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0100382b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0100102b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0100702b
  - name: bit 15 inverted
    run: BSTART.SYS FALL; 0x0100b02b
  - name: bit 16 inverted
    run: BSTART.SYS FALL; 0x0101302b
  - name: bit 17 inverted
    run: BSTART.SYS FALL; 0x0102302b
  - name: bit 18 inverted
    run: BSTART.SYS FALL; 0x0104302b
  - name: bit 19 inverted
    run: BSTART.SYS FALL; 0x0108302b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0300302b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0500302b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0900302b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1100302b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2100302b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4100302b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8100302b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: RRA_Type of 2
    run: BSTART.SYS FALL; 0x0120302b
  - name: RRA_Type of 3
    run: BSTART.SYS FALL; 0x0130302b
  - name: RRA_Type of 4
    run: BSTART.SYS FALL; 0x0140302b
  - name: RRA_Type of 5
    run: BSTART.SYS FALL; 0x0150302b
  - name: RRA_Type of 6
    run: BSTART.SYS FALL; 0x0160302b
  - name: RRA_Type of 7
    run: BSTART.SYS FALL; 0x0170302b
  - name: RRA_Type of 8
    run: BSTART.SYS FALL; 0x0180302b
  - name: RRA_Type of 9
    run: BSTART.SYS FALL; 0x0190302b
  - name: RRA_Type of 10
    run: BSTART.SYS FALL; 0x01a0302b
  - name: RRA_Type of 11
    run: BSTART.SYS FALL; 0x01b0302b
  - name: RRA_Type of 12
    run: BSTART.SYS FALL; 0x01c0302b
  - name: RRA_Type of 13
    run: BSTART.SYS FALL; 0x01d0302b
  - name: RRA_Type of 14
    run: BSTART.SYS FALL; 0x01e0302b
  - name: RRA_Type of 15
    run: BSTART.SYS FALL; 0x01f0302b
