id: PTO-AVS-SCALAR-FGES-DECODE-001
summary: "FGES: encoding"
instruction: FGES
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of fges.fd s5, s1, ->x3
    given: {s1: 0xc04a7aac8e69b6b3, s5: 0xc04a7aac8e69b6b3, x3: -91}
    run: fges.fd s5, s1, ->x3
    expect: {x3: 1}
  - name: the fields of fges.fs a7, s0, ->ra
    given: {a7: 0xc1a06cbb, ra: -91, s0: 0xbf5d56d4}
    run: fges.fs a7, s0, ->ra
    expect: {ra: 0}
  - name: the fields of fges.fd u#3, a4, ->a6
    given: {a4: 0x4029f77ce84bde36, a6: -91, u: [28, 29, 0x3ffddffa38a6469d]}
    run: fges.fd u#3, a4, ->a6
    expect: {a6: 0}
  - name: the fields of fges.fd s3, t#2, ->a3
    given: {a3: -91, s3: 0x4003a351e9626b72, t: [24, 0x3ff1db39f24f5034]}
    run: fges.fd s3, t#2, ->a3
    expect: {a3: 1}
  - name: the fields of fges.fd s8, s5, ->u
    given: {s5: 0xbffbfc1802c5233c, s8: 0xbffbfc1802c5233c}
    run: fges.fd s8, s5, ->u
    expect: {u: [1]}
  - name: the fields of fges.fs a3, x3, ->s6
    given: {a3: 0xc0cb5e69, s6: -91, x3: 0xc0cb5e69}
    run: fges.fs a3, x3, ->s6
    expect: {s6: 1}
  - name: the fields of fges.fs u#3, s4, ->a7
    given: {a7: -91, s4: 0x41301932, u: [28, 29, 0x41301932]}
    run: fges.fs u#3, s4, ->a7
    expect: {a7: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbff51df55c24e4de, a1: 0xbff51df55c24e4de, a2: -91}
  cases:
  - name: bit 3 inverted
    run: 0x08313253
  - name: bit 4 inverted
    run: 0x0831324b
  - name: bit 5 inverted
    run: 0x0831327b
  - name: bit 14 inverted
    run: 0x0831725b
  - name: bit 28 inverted
    run: 0x1831325b
  - name: bit 29 inverted
    run: 0x2831325b
  - name: bit 30 inverted
    run: 0x4831325b
  - name: bit 31 inverted
    run: 0x8831325b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xbff51df55c24e4de, a1: 0xbff51df55c24e4de, a2: -91}
  cases:
  - name: SrcType of 2
    run: 0x0c31325b
  - name: SrcType of 3
    run: 0x0e31325b
