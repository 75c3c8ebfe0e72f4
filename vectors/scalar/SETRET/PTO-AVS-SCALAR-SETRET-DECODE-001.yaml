id: PTO-AVS-SCALAR-SETRET-DECODE-001
summary: The fixed bits and the fields of SETRET
instruction: SETRET
origin: avs fill, with the model's results
given: {ra: -91}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    run: setret 0xb5d24, ->ra
    expect: {ra: 0x16bb48}
  - name: pattern 2
    run: setret 0x7a670, ->ra
    expect: {ra: 0xf4de0}
  - name: pattern 3
    run: setret 0xd29c3, ->ra
    expect: {ra: 0x1a5486}
  - name: pattern 4
    run: setret 0xcc41f, ->ra
    expect: {ra: 0x19893e}
  - name: pattern 5
    run: setret 0xf3aa, ->ra
    expect: {ra: 0x1e854}
  - name: pattern 6
    run: setret 0x21add, ->ra
    expect: {ra: 0x436ba}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x54835505
  - name: bit 2
    run: 0x54835503
  - name: bit 5
    run: 0x54835527
  - name: bit 6
    run: 0x54835547
