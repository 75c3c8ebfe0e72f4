id: PTO-AVS-SCALAR-XOR-DECODE-001
summary: "XOR: encoding"
instruction: XOR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of xor ra, a0<<14, ->s2
    given: {a0: 0xfa475779d373359a, ra: 0xc3d85d254edaab5, s2: -91}
    run: xor ra, a0<<14, ->s2
    expect: {s2: 0xd9e3f10e998b2ab5}
  - name: the fields of xor s5, a2.not<<21, ->s3
    given: {a2: 0x8e6185accf1eb8d2, s3: -91, s5: 0xdcc04b715e453b56}
    run: xor s5, a2.not<<21, ->s3
    expect: {s3: 0x96a65759bbe53b56}
  - name: the fields of xor s2, t#1, ->a0
    given: {a0: -91, s2: 0x9745c59512ca0918, t: [0x7e296c4b861177ef]}
    run: xor s2, t#1, ->a0
    expect: {a0: 0xe96ca9de94db7ef7}
  - name: the fields of xor a1, s2.sw<<22, ->s6
    given: {a1: 0x2b74cff32cfcfd29, s2: 0x395704870fe94691, s6: -91}
    run: xor a1, s2.sw<<22, ->s6
    expect: {s6: 0x2b7735a288bcfd29}
  - name: the fields of xor u#1, s3.sw<<1, ->s6
    given: {s3: 0xe24763314a09cf23, s6: -91, u: [0x992907f66f6c1078]}
    run: xor u#1, s3.sw<<1, ->s6
    expect: {s6: 0x992907f6fb7f8e3e}
  - name: the fields of xor s7, s6.sw<<24, ->x0
    given: {s6: 0x962a403f96bca0ec, s7: 0x3b4ff7f53e8544d2, x0: -91}
    run: xor s7, s6.sw<<24, ->x0
    expect: {x0: 0xc4d94b55d28544d2}
  - name: the fields of xor a3, s8.uw<<11, ->ra
    given: {a3: 0xf6bdf5c12c33ead1, ra: -91, s8: 0x52b26d8bdce02eb4}
    run: xor a3, s8.uw<<11, ->ra
    expect: {ra: 0xf6bdf3262d464ad1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x373d996c8cc55480, a1: 0x88d81e8353259796, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0xd0314201
  - name: bit 3 inverted
    run: 0xd031420d
  - name: bit 6 inverted
    run: 0xd0314245
  - name: bit 12 inverted
    run: 0xd0315205
  - name: bit 13 inverted
    run: 0xd0316205
