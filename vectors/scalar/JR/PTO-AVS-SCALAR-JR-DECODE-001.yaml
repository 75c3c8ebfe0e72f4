id: PTO-AVS-SCALAR-JR-DECODE-001
summary: "JR: encoding"
instruction: JR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of jr a6, -93, unused=25
    given: {a6: 0xac1e08d12f6bc5ca}
    run: jr a6, -93, unused=25
    expect: {tpc: 0xac1e08d12f6bc510}
  - name: the fields of jr t#3, 0x764, unused=4
    given: {t: [24, 25, 0xaf529caa3a1c62ae]}
    run: jr t#3, 0x764, unused=4
    expect: {tpc: 0xaf529caa3a1c7176}
  - name: the fields of jr a3, -0x714, unused=10
    given: {a3: 0xe23a79c4c806ddbc}
    run: jr a3, -0x714, unused=10
    expect: {tpc: 0xe23a79c4c806cf94}
  - name: the fields of jr a0, -0x3ef, unused=7
    given: {a0: 0x17af3542d049ef9a}
    run: jr a0, -0x3ef, unused=7
    expect: {tpc: 0x17af3542d049e7bc}
  - name: the fields of jr x0, 0x29b, unused=4
    given: {x0: 0x92cd5ca4c89369bc}
    run: jr x0, 0x29b, unused=4
    expect: {tpc: 0x92cd5ca4c8936ef2}
  - name: the fields of jr sp, 0x15a, unused=25
    given: {sp: 0x2604f6c0df04cb4c}
    run: jr sp, 0x15a, unused=25
    expect: {tpc: 0x2604f6c0df04ce00}
  - name: the fields of jr u#4, 4, unused=18
    given: {u: [28, 29, 30, 0x6a310d7eab2242b2]}
    run: jr u#4, 4, unused=18
    expect: {tpc: 0x6a310d7eab2242ba}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb94b8beb5ee71638}
  cases:
  - name: bit 1 inverted
    run: 0x12f16a25
  - name: bit 2 inverted
    run: 0x12f16a23
  - name: bit 4 inverted
    run: 0x12f16a37
  - name: bit 12 inverted
    run: 0x12f17a27
  - name: bit 13 inverted
    run: 0x12f14a27
  - name: bit 14 inverted
    run: 0x12f12a27
