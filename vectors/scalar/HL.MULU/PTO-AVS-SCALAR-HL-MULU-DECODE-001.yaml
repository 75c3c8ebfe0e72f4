id: PTO-AVS-SCALAR-HL-MULU-DECODE-001
summary: The fixed bits and the fields of HL.MULU
instruction: HL.MULU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {ra: 0xa34a8a4dbf17252f, s2: -91, s3: -91, s6: 0x2ad38c3ef4d09438}
    run: hl.mulu ra, s6, ->s3, s2
    expect: {s2: 0x1b512a95ab46666f, s3: 0x953e3b1c30bf4e48}
  - name: pattern 2
    given: {sp: 0x14976c82bcfa7ca, a6: 0xebe8ad9ff35cefd3, s8: -91}
    run: hl.mulu sp, a6, ->t, s8
    expect: {s8: 0x12f9b7cd8be9280, t: [0x5e645b3e0464e17e]}
  - name: pattern 3
    given: {s5: 0x318f07665eeb9834, s6: -91, x1: -91, x3: 0xa15f0a939fd84aad}
    run: hl.mulu s5, x3, ->s6, x1
    expect: {s6: 0x8da66fcaf714e324, x1: 0x1f3d59c74b0c585f}
  - name: pattern 4
    given: {a5: 0x14184bece7555ae0, ra: -91, x0: -91}
    run: hl.mulu a5, a5, ->x0, ra
    expect: {ra: 0x193ce2b571560fb, x0: 0x63a9f375b9024400}
  - name: pattern 5
    given: {a0: -91, s7: -91, u: [0x9a567da87fc75cb2, 29, 0xa62b72738ee67137]}
    run: hl.mulu u#3, u#1, ->a0, s7
    expect: {a0: 0xde0baa1877ab7c3e, s7: 0x642e47028d1f1fd9}
  - name: pattern 6
    given: {a7: -91, ra: 0xc1c896e903b0404, s1: -91, u: [28, 0xdfca82b3a1f2c2ac]}
    run: hl.mulu u#2, ra, ->a7, s1
    expect: {a7: 0xaf016bb1f079bab0, s1: 0xa96706abe48e33b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3b117d46a16f74e7, a1: 0x24649484455e32a, a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00311247281e
  - name: bit 5
    run: 0x00311247282e
  - name: bit 6
    run: 0x00311247284e
  - name: bit 7
    run: 0x00311247288e
  - name: bit 8
    run: 0x00311247290e
  - name: bit 9
    run: 0x003112472a0e
  - name: bit 10
    run: 0x003112472c0e
  - name: bit 16
    run: 0x00311246280e
  - name: bit 17
    run: 0x00311245280e
  - name: bit 18
    run: 0x00311243280e
  - name: bit 19
    run: 0x0031124f280e
  - name: bit 21
    run: 0x00311267280e
  - name: bit 29
    run: 0x00313247280e
  - name: bit 30
    run: 0x00315247280e
  - name: bit 41
    run: 0x02311247280e
  - name: bit 42
    run: 0x04311247280e
  - name: bit 43
    run: 0x08311247280e
  - name: bit 44
    run: 0x10311247280e
  - name: bit 45
    run: 0x20311247280e
  - name: bit 46
    run: 0x40311247280e
  - name: bit 47
    run: 0x80311247280e
