id: PTO-AVS-SCALAR-FMIN-DECODE-001
summary: "FMIN: encoding"
instruction: FMIN
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of fmin.fd a6, t#2, ->x1
    given: {a6: 0x40205b4b50f706f9, x1: -91, t: [24, 0xc004c8ccb00fa19b]}
    run: fmin.fd a6, t#2, ->x1
    expect: {x1: 0xc004c8ccb00fa19b}
  - name: the fields of fmin.fs sp, a0, ->t
    given: {sp: 0xc0dcf5d7, a0: 0xbf29ed5b}
    run: fmin.fs sp, a0, ->t
    expect: {t: [0xc0dcf5d7]}
  - name: the fields of fmin.fd u#4, a0, ->a2
    given: {a0: 0x400e0069f13db64e, a2: -91, u: [28, 29, 30, 0x3ffe6fc7260a8b20]}
    run: fmin.fd u#4, a0, ->a2
    expect: {a2: 0x3ffe6fc7260a8b20}
  - name: the fields of fmin.fs t#3, s2, ->ra
    given: {ra: -91, s2: 0xc235b966, t: [24, 25, 0x3f81867e]}
    run: fmin.fs t#3, s2, ->ra
    expect: {ra: 0xc235b966}
  - name: the fields of fmin.fs a4, x3, ->a7
    given: {a4: 0xc16c76cf, a7: -91, x3: 0x3fd8e105}
    run: fmin.fs a4, x3, ->a7
    expect: {a7: 0xc16c76cf}
  - name: the fields of fmin.fd x1, u#1, ->s7
    given: {s7: -91, x1: 0xc02a8afec17d7c58, u: [0x403454bf3ad308aa]}
    run: fmin.fd x1, u#1, ->s7
    expect: {s7: 0xc02a8afec17d7c58}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc00b3303e6a3d055, a1: 0xc02b93b7c410669f, a2: -91}
  cases:
  - name: bit 3 inverted
    run: 0x00317253
  - name: bit 5 inverted
    run: 0x0031727b
  - name: bit 6 inverted
    run: 0x0031721b
  - name: bit 27 inverted
    run: 0x0831725b
  - name: bit 28 inverted
    run: 0x1031725b
  - name: bit 29 inverted
    run: 0x2031725b
  - name: bit 30 inverted
    run: 0x4031725b
  - name: bit 31 inverted
    run: 0x8031725b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xc00b3303e6a3d055, a1: 0xc02b93b7c410669f, a2: -91}
  cases:
  - name: SrcType of 2
    run: 0x0431725b
  - name: SrcType of 3
    run: 0x0631725b
