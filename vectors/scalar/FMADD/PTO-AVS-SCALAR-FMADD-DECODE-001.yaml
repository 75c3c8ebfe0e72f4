id: PTO-AVS-SCALAR-FMADD-DECODE-001
summary: "FMADD: encoding"
instruction: FMADD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fmadd.fd a0, s0, s6, ->a2
    given: {a0: 0xc02762c35df7ffb7, a2: -91, s0: 0xc02c01d4f32c5b42, s6: 0x3ff5935498348fd7}
    run: fmadd.fd a0, s0, s6, ->a2
    expect: {a2: 0x4064a2e851890d3a, flags: inexact}
  - name: the fields of fmadd.fs s2, t#4, s3, ->a4
    given: {a4: -91, s2: 0x3f5946ff, s3: 0x3fe69f7e, t: [24, 25, 26, 0x4031dc57]}
    run: fmadd.fs s2, t#4, s3, ->a4
    expect: {a4: 0x4085226c, flags: inexact}
  - name: the fields of fmadd.fd x1, a4, a2, ->a6
    given: {a2: 0x3ff474c9db6106b4, a4: 0xbffbcf444c94445f, a6: -91, x1: 0x401c2adffb57bdb2}
    run: fmadd.fd x1, a4, a2, ->a6
    expect: {a6: 0xc025ec05380c1355, flags: inexact}
  - name: the fields of fmadd.fs s5, x0, s6, ->t
    given: {s5: 0xbffa8800, s6: 0xc03bf2c7, x0: 0x40c73c77}
    run: fmadd.fs s5, x0, s6, ->t
    expect: {t: [0xc171f796], flags: inexact}
  - name: the fields of fmadd.fs s8, zero, ra, ->s5
    given: {ra: 0x3f2c4938, s5: -91, s8: 0xc1190935}
    run: fmadd.fs s8, zero, ra, ->s5
    expect: {s5: 0x3f2c4938}
  - name: the fields of fmadd.fd ra, sp, s2, ->s0
    given: {sp: 0xc010d7dd8e7a6943, ra: 0x4017f50b561c3471, s0: -91, s2: 0xbfefde8304ecd337}
    run: fmadd.fd ra, sp, s2, ->s0
    expect: {s0: 0xc03a3737f49b5a20, flags: inexact}
  - name: the fields of fmadd.fs s1, u#1, s7, ->s6
    given: {s1: 0xc04fd469, s6: -91, s7: 0xbfa0cc05, u: [0xc0b4e245]}
    run: fmadd.fs s1, u#1, s7, ->s6
    expect: {s6: 0x4188cc4b, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0xc017fff906e705d0, a1: 0x3ff439b070348143, a2: 0x40129aa82bd474d1, a3: -91}
  cases:
  - name: bit 1 inverted
    run: 0x203142c9
  - name: bit 3 inverted
    run: 0x203142c3
  - name: bit 4 inverted
    run: 0x203142db
  - name: bit 5 inverted
    run: 0x203142eb
  - name: bit 14 inverted
    run: 0x203102cb
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0xc017fff906e705d0, a1: 0x3ff439b070348143, a2: 0x40129aa82bd474d1, a3: -91}
  cases:
  - name: SrcType of 2
    run: 0x243142cb
  - name: SrcType of 3
    run: 0x263142cb
