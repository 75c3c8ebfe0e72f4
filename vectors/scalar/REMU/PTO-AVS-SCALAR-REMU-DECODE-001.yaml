id: PTO-AVS-SCALAR-REMU-DECODE-001
summary: "REMU: encoding"
instruction: REMU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of remu x3, zero, ->u
    given: {x3: 0x808729a13e6183ed}
    run: remu x3, zero, ->u
    expect: {u: [0x808729a13e6183ed]}
  - name: the fields of remu a0, x2, ->s3
    given: {a0: 0x49ab1821166c373c, s3: -91, x2: 0x4b8d}
    run: remu a0, x2, ->s3
    expect: {s3: 0x4167}
  - name: the fields of remu t#4, a3, ->s6
    given: {a3: 0x529b, s6: -91, t: [24, 25, 26, 0xbe180e94c527f7d0]}
    run: remu t#4, a3, ->s6
    expect: {s6: 0x1fee}
  - name: the fields of remu a7, t#2, ->a2
    given: {a2: -91, a7: 0x95222753585489a0, t: [24, 0x4785]}
    run: remu a7, t#2, ->a2
    expect: {a2: 0x432c}
  - name: the fields of remu x0, t#4, ->a7
    given: {a7: -91, x0: 0x91153179f33f9c, t: [24, 25, 26, 0x5fba]}
    run: remu x0, t#4, ->a7
    expect: {a7: 0x3906}
  - name: the fields of remu s1, s3, ->s8
    given: {s1: 0xbee691e93eaeec68, s3: 0x68a0, s8: -91}
    run: remu s1, s3, ->s8
    expect: {s8: 0x15a8}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1fa2e5d8d0cbe87, a1: 0x7508, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0x00315253
  - name: bit 4 inverted
    run: 0x00315247
  - name: bit 5 inverted
    run: 0x00315277
  - name: bit 25 inverted
    run: 0x02315257
  - name: bit 26 inverted
    run: 0x04315257
  - name: bit 27 inverted
    run: 0x08315257
  - name: bit 28 inverted
    run: 0x10315257
  - name: bit 29 inverted
    run: 0x20315257
  - name: bit 30 inverted
    run: 0x40315257
  - name: bit 31 inverted
    run: 0x80315257
