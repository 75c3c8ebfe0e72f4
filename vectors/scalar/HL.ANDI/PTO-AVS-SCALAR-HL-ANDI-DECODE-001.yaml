id: PTO-AVS-SCALAR-HL-ANDI-DECODE-001
summary: "HL.ANDI: encoding"
instruction: HL.ANDI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.andi a4, 0x347460, ->s0
    given: {a4: 0x10b1e775f9cdf3ee, s0: -91}
    run: hl.andi a4, 0x347460, ->s0
    expect: {s0: 0x47060}
  - name: the fields of hl.andi u#1, 0x4a8031, ->x3
    given: {x3: -91, u: [0x7cfee9bd0235cd89]}
    run: hl.andi u#1, 0x4a8031, ->x3
    expect: {x3: 0x8001}
  - name: the fields of hl.andi s7, -0x733c34, ->s6
    given: {s6: -91, s7: 0x4d3465ebd52aeccb}
    run: hl.andi s7, -0x733c34, ->s6
    expect: {s6: 0x4d3465ebd508c0c8}
  - name: the fields of hl.andi a7, -0x5dd335, ->s5
    given: {a7: 0xbab6fd3ef259d0da, s5: -91}
    run: hl.andi a7, -0x5dd335, ->s5
    expect: {s5: 0xbab6fd3ef20000ca}
  - name: the fields of hl.andi sp, 0x6d122f, ->s1
    given: {sp: 0xa41f7a0db51a87d6, s1: -91}
    run: hl.andi sp, 0x6d122f, ->s1
    expect: {s1: 0x80206}
  - name: the fields of hl.andi u#1, 0x517996, ->zero
    given: {u: [0x5fe5f82670022d48]}
    run: hl.andi u#1, 0x517996, ->zero
    expect: {}
  - name: the fields of hl.andi a1, -0x6c70f0, ->s3
    given: {a1: 0x718810728e5cafd6, s3: -91}
    run: hl.andi a1, -0x6c70f0, ->s3
    expect: {s3: 0x718810728e108f10}
  - name: the fields of hl.andi a1, 0x5f39d6, ->t
    given: {a1: 0x846367b9894dfa68}
    run: hl.andi a1, 0x5f39d6, ->t
    expect: {t: [0x4d3840]}
  - name: the fields of hl.andi a4, -0x35ae08, ->t
    given: {a4: 0x6d2ef48ae612e38b}
    run: hl.andi a4, -0x35ae08, ->t
    expect: {t: [0x6d2ef48ae6024188]}
  - name: the fields of hl.andi a5, 0x7c91c4, ->s6
    given: {a5: 0x915b7cb54638d59d, s6: -91}
    run: hl.andi a5, 0x7c91c4, ->s6
    expect: {s6: 0x389184}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa21be92e6b56a71f, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0x94e12194f7ce
  - name: bit 18 inverted
    run: 0x94e12191f7ce
  - name: bit 20 inverted
    run: 0x94e12185f7ce
  - name: bit 30 inverted
    run: 0x94e16195f7ce
