id: PTO-AVS-SCALAR-HL-SDIP-DECODE-001
summary: "HL.SDIP: encoding"
instruction: HL.SDIP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sdip x0, x2, [ra, -0xecdf]
    given: {ra: 0x76e88, x0: 0x3d875d0e9025c7c8, x2: 0xf441044cf854977f, memory: {0x790: f9fababdc61962cf 17bf4c3cde855a1c}}
    run: hl.sdip x0, x2, [ra, -0xecdf]
    expect: {memory: {0x790: c8c725900e5d873d 7f9754f84c0441f4}}
  - name: the fields of hl.sdip x1, a7, [s5, 0x845d]
    given: {a7: 0x1758c6d75bce7f8d, s5: 0xfffffffffffbe3d0, x1: 0xdad3353da9ed6689, memory: {0x6b8: 451f285318b1ce2c dfdb8030e1d3cff3}}
    run: hl.sdip x1, a7, [s5, 0x845d]
    expect: {memory: {0x6b8: 8966eda93d35d3da 8d7fce5bd7c65817}}
  - name: the fields of hl.sdip sp, t#1, [a4, -0x437d]
    given: {sp: 0xe502784257f52947, a4: 0x22328, t: [0x7bc39715bbc0ea6], memory: {0x740: e71b835b8d06a37f e34c239ad34b133a}}
    run: hl.sdip sp, t#1, [a4, -0x437d]
    expect: {memory: {0x740: 4729f557427802e5 a60ebc5b7139bc07}}
  - name: the fields of hl.sdip s3, ra, [x1, -0xfeca]
    given: {ra: 0xac676be9f5bf6ec0, s3: 0xf7798632846bb6a7, x1: 0x7feb0, memory: {0x860: 793d34091fdf3dc9 d7e627e2a8453ea2}}
    run: hl.sdip s3, ra, [x1, -0xfeca]
    expect: {memory: {0x860: a7b66b84328679f7 c06ebff5e96b67ac}}
  - name: the fields of hl.sdip a6, a1, [u#2, 0xf2c0]
    given: {a1: 0x9db0b0170efca91b, a6: 0x3f9dda0df1e6c936, u: [28, 0xfffffffffff87120], memory: {0x720: 41ce88f81a5d5936 d924f773f8f37130}}
    run: hl.sdip a6, a1, [u#2, 0xf2c0]
    expect: {memory: {0x720: 36c9e6f10dda9d3f 1ba9fc0e17b0b09d}}
  - name: the fields of hl.sdip ra, x0, [a6, 0x4cec]
    given: {a6: 0xfffffffffffda120, ra: 0x23f38d0fbe9168d2, x0: 0x7d222a2c234da0ca, memory: {0x880: cbb61ea590480d8b 296d2b118c770a09}}
    run: hl.sdip ra, x0, [a6, 0x4cec]
    expect: {memory: {0x880: d26891be0f8df323 caa04d232c2a227d}}
  - name: the fields of hl.sdip s8, a3, [a1, 0x6b1a]
    given: {a1: 0xfffffffffffcae88, a3: 0xf2f48c65c8b2c59a, s8: 0x6196e5fbc9a431de, memory: {0x758: 2321a167ca150689 f966102c9af1186f}}
    run: hl.sdip s8, a3, [a1, 0x6b1a]
    expect: {memory: {0x758: de31a4c9fbe59661 9ac5b2c8658cf4f2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5a93fefe5f5e558c, a1: 0xd199e86999a30271, a2: 0x9a8, memory: {0xa20: 152c0cf809227835 8736504e027cb641}}
  cases:
  - name: bit 16 inverted
    run: 0x1e41305800de
  - name: bit 17 inverted
    run: 0x1e41305b00de
  - name: bit 18 inverted
    run: 0x1e41305d00de
  - name: bit 19 inverted
    run: 0x1e41305100de
  - name: bit 21 inverted
    run: 0x1e41307900de
