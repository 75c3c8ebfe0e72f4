id: PTO-AVS-SCALAR-SRA-DECODE-001
summary: The fixed bits and the fields of SRA
instruction: SRA
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: 0x23985c884478f118, s6: 0xd3611d727b241fdd, x2: -91}
    run: sra s6, a5, ->x2
    expect: {x2: 0xffffffd3611d727b}
  - name: pattern 2
    given: {s7: 0x4fe5ee25b32bb80a, s8: -91, t: [0x8eb3929fc5a829c2]}
    run: sra s7, t#1, ->s8
    expect: {s8: 0x13f97b896ccaee02}
  - name: pattern 3
    given: {a6: 0xd351a97681439d71, u: [28, 0xb4c5459955f00d2e]}
    run: sra a6, u#2, ->discard28
    expect: {}
  - name: pattern 4
    given: {a7: 0xc0e550b27f87f2c1, s0: -91, s2: 0x82965bf0c81a8d49}
    run: sra s2, a7, ->s0
    expect: {s0: 0xc14b2df8640d46a4}
  - name: pattern 5
    given: {a4: 0xc5b6a198d5310d7b, a7: -91, x2: 0xb87f2359b36e31a3}
    run: sra x2, a4, ->a7
    expect: {a7: -9}
  - name: pattern 6
    given: {a2: -91, s4: 0x999a71a56ce0425e, s7: 0xf68930b130face7c}
    run: sra s4, s7, ->a2
    expect: {a2: -7}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x696e61eb7a74eba1, a1: 0xc51943195d1097f8, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x00316201
  - name: bit 3
    run: 0x0031620d
  - name: bit 25
    run: 0x02316205
  - name: bit 26
    run: 0x04316205
  - name: bit 27
    run: 0x08316205
  - name: bit 28
    run: 0x10316205
  - name: bit 29
    run: 0x20316205
  - name: bit 30
    run: 0x40316205
  - name: bit 31
    run: 0x80316205
