id: PTO-AVS-SCALAR-HL-MUL-DECODE-001
summary: "HL.MUL: encoding"
instruction: HL.MUL
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.mul s2, a6, ->x2, a5
    given: {a5: -91, a6: 0x3b8d0035638318d7, s2: 0x3763511d7c02457e, x2: -91}
    run: hl.mul s2, a6, ->x2, a5
    expect: {a5: 0xce2657105e963ef, x2: 0xb9ed9c82a5e62cd2}
  - name: the fields of hl.mul s7, s3, ->discard26, x0
    given: {s3: 0xf4905e5fdc1e0f25, s7: 0x5cee71231598597f, x0: -91}
    run: hl.mul s7, s3, ->discard26, x0
    expect: {x0: 0xfbd93b1458a7b21e}
  - name: the fields of hl.mul a1, s6, ->s1, u
    given: {a1: 0x830225e216f115b1, s1: -91, s6: 0x96106c6327798f00}
    run: hl.mul a1, s6, ->s1, u
    expect: {s1: 0x31f6ec84e2c6df00, u: [0x33b917873f2b9e2a]}
  - name: the fields of hl.mul x2, s7, ->s6, s0
    given: {s0: -91, s6: -91, s7: 0x15839a39bee650e0, x2: 0xc7a25332bd042387}
    run: hl.mul x2, s7, ->s6, s0
    expect: {s0: 0xfb4356eeaba0dfd0, s6: 0xa447aa9bcc034620}
  - name: the fields of hl.mul a7, x3, ->s0, sp
    given: {sp: -91, a7: 0x64f66d84414d0d2a, s0: -91, x3: 0x9976afda3cd1e352}
    run: hl.mul a7, x3, ->s0, sp
    expect: {sp: 0xd78fa8e0cb634cfc, s0: 0xb54ba505d4a47574}
  - name: the fields of hl.mul u#1, s2, ->a3, discard24
    given: {a3: -91, s2: 0xf93c2efc0e28a691, u: [0xb0695f0f1eff73a6]}
    run: hl.mul u#1, s2, ->a3, discard24
    expect: {a3: 0xe887214f599e2506}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5301cd99df777b5e, a1: 0x3595ee0feb13f6b0, a2: -91, a3: -91}
  cases:
  - name: bit 4 inverted
    run: 0x00310247281e
  - name: bit 5 inverted
    run: 0x00310247282e
  - name: bit 6 inverted
    run: 0x00310247284e
  - name: bit 7 inverted
    run: 0x00310247288e
  - name: bit 8 inverted
    run: 0x00310247290e
  - name: bit 9 inverted
    run: 0x003102472a0e
  - name: bit 10 inverted
    run: 0x003102472c0e
  - name: bit 16 inverted
    run: 0x00310246280e
  - name: bit 17 inverted
    run: 0x00310245280e
  - name: bit 18 inverted
    run: 0x00310243280e
  - name: bit 19 inverted
    run: 0x0031024f280e
  - name: bit 21 inverted
    run: 0x00310267280e
  - name: bit 29 inverted
    run: 0x00312247280e
  - name: bit 30 inverted
    run: 0x00314247280e
  - name: bit 41 inverted
    run: 0x02310247280e
  - name: bit 42 inverted
    run: 0x04310247280e
  - name: bit 43 inverted
    run: 0x08310247280e
  - name: bit 44 inverted
    run: 0x10310247280e
  - name: bit 45 inverted
    run: 0x20310247280e
  - name: bit 46 inverted
    run: 0x40310247280e
  - name: bit 47 inverted
    run: 0x80310247280e
