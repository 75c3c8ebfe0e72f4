id: PTO-AVS-SCALAR-SLLI-DECODE-001
summary: "SLLI: encoding"
instruction: SLLI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of slli s4, 3, ->s7
    given: {s4: 0xf789739d5a1f5a4f, s7: -91}
    run: slli s4, 3, ->s7
    expect: {s7: 0xbc4b9cead0fad278}
  - name: the fields of slli s7, 7, ->a7
    given: {a7: -91, s7: 0xcc97897572a9bf26}
    run: slli s7, 7, ->a7
    expect: {a7: 0x4bc4bab954df9300}
  - name: the fields of slli t#2, 30, ->x1
    given: {x1: -91, t: [24, 0xe56272910b6409e]}
    run: slli t#2, 30, ->x1
    expect: {x1: 0x442d902780000000}
  - name: the fields of slli a0, 48, ->x3
    given: {a0: 0xeca165c5b9443053, x3: -91}
    run: slli a0, 48, ->x3
    expect: {x3: 0x3053000000000000}
  - name: the fields of slli a3, 44, ->s1
    given: {a3: 0xdd93110b02aa4bda, s1: -91}
    run: slli a3, 44, ->s1
    expect: {s1: 0xa4bda00000000000}
  - name: the fields of slli u#1, 57, ->ra
    given: {ra: -91, u: [0x9576991c8f9bbed6]}
    run: slli u#1, 57, ->ra
    expect: {ra: 0xac00000000000000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5abf8ba5aa176ac5, a1: -91}
  cases:
  - name: bit 3 inverted
    run: 0x0341719d
  - name: bit 4 inverted
    run: 0x03417185
  - name: bit 5 inverted
    run: 0x034171b5
  - name: bit 26 inverted
    run: 0x07417195
  - name: bit 27 inverted
    run: 0x0b417195
  - name: bit 28 inverted
    run: 0x13417195
  - name: bit 29 inverted
    run: 0x23417195
  - name: bit 30 inverted
    run: 0x43417195
  - name: bit 31 inverted
    run: 0x83417195
