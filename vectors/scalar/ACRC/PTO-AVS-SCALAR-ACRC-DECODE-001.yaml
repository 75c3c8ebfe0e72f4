id: PTO-AVS-SCALAR-ACRC-DECODE-001
summary: "ACRC: encoding"
instruction: ACRC
origin: avs fill, with the model's results
given: {ring: 2}
expect: {fault: IllegalInstruction, ring: 1}
cases:
- rule: Each bit of each field is read from its own place
  breaks: no-service-request
  expect: {fault: ServiceRequest, ring: 0}
  cases:
  - name: the fields of acrc 1
    run: BSTART.SYS FALL; acrc 1
    expect: {fault: ServiceRequest, ring: 1}
  - name: the fields of acrc 0
    run: BSTART.SYS FALL; acrc 0
  - name: the fields of acrc 2
    run: BSTART.SYS FALL; acrc 2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00203023
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0020306b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x002030ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0020312b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0020322b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0020342b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0020382b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0020102b
  - name: bit 15 inverted
    run: BSTART.SYS FALL; 0x0020b02b
  - name: bit 16 inverted
    run: BSTART.SYS FALL; 0x0021302b
  - name: bit 17 inverted
    run: BSTART.SYS FALL; 0x0022302b
  - name: bit 18 inverted
    run: BSTART.SYS FALL; 0x0024302b
  - name: bit 19 inverted
    run: BSTART.SYS FALL; 0x0028302b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0220302b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0420302b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0820302b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1020302b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2020302b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4020302b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8020302b
