id: PTO-AVS-SCALAR-FLTS-DECODE-001
summary: "FLTS: encoding"
instruction: FLTS
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of flts.fd t#3, x1, ->s6
    given: {s6: -91, x1: 0xc0012f84350ee063, t: [24, 25, 0xc0012f84350ee063]}
    run: flts.fd t#3, x1, ->s6
    expect: {s6: 0}
  - name: the fields of flts.fs a2, t#3, ->s2
    given: {a2: 0x424e185e, s2: -91, t: [24, 25, 0x4148436d]}
    run: flts.fs a2, t#3, ->s2
    expect: {s2: 0}
  - name: the fields of flts.fd s2, x1, ->ra
    given: {ra: -91, s2: 0xc02c451246d2079d, x1: 0xc0189094b62dc0b5}
    run: flts.fd s2, x1, ->ra
    expect: {ra: 1}
  - name: the fields of flts.fs s8, s3, ->a6
    given: {a6: -91, s3: 0xc08a3de6, s8: 0xc08a3de6}
    run: flts.fs s8, s3, ->a6
    expect: {a6: 0}
  - name: the fields of flts.fd u#1, a0, ->x3
    given: {a0: 0x402f67448ef36cb3, x3: -91, u: [0x3fe7474c7f0aa661]}
    run: flts.fd u#1, a0, ->x3
    expect: {x3: 1}
  - name: the fields of flts.fs a1, a7, ->x2
    given: {a1: 0xc0bfbaa7, a7: 0xc0bfbaa7, x2: -91}
    run: flts.fs a1, a7, ->x2
    expect: {x2: 0}
  - name: the fields of flts.fd t#4, s8, ->a2
    given: {a2: -91, s8: 0x400e9754b6b587df, t: [24, 25, 26, 0x400e9754b6b587df]}
    run: flts.fd t#4, s8, ->a2
    expect: {a2: 0}
  - name: the fields of flts.fs s0, a0, ->x3
    given: {a0: 0xc0e66c3b, s0: 0x41f6c020, x3: -91}
    run: flts.fs s0, a0, ->x3
    expect: {x3: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x400845f25d458370, a1: 0x400845f25d458370, a2: -91}
  cases:
  - name: bit 3 inverted
    run: 0x08312253
  - name: bit 4 inverted
    run: 0x0831224b
  - name: bit 5 inverted
    run: 0x0831227b
  - name: bit 14 inverted
    run: 0x0831625b
  - name: bit 28 inverted
    run: 0x1831225b
  - name: bit 29 inverted
    run: 0x2831225b
  - name: bit 30 inverted
    run: 0x4831225b
  - name: bit 31 inverted
    run: 0x8831225b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x400845f25d458370, a1: 0x400845f25d458370, a2: -91}
  cases:
  - name: SrcType of 2
    run: 0x0c31225b
  - name: SrcType of 3
    run: 0x0e31225b
