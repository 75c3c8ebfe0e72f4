id: PTO-AVS-SCALAR-FMUL-DECODE-001
summary: "FMUL: encoding"
instruction: FMUL
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fmul.fd a4, s8, ->s1
    given: {a4: 0x404cdfed0b1a22b7, s1: -91, s8: 0xc026b08b73cc08cc}
    run: fmul.fd a4, s8, ->s1
    expect: {s1: 0xc08479406489872d, flags: inexact}
  - name: the fields of fmul.fs u#2, s5, ->s0
    given: {s0: -91, s5: 0xbfec8982, u: [28, 0xc0c9ed2f]}
    run: fmul.fs u#2, s5, ->s0
    expect: {s0: 0x413a931e, flags: inexact}
  - name: the fields of fmul.fd sp, s3, ->a1
    given: {sp: 0x4034455593e3f914, a1: -91, s3: 0xc0021520bc0c1b01}
    run: fmul.fd sp, s3, ->a1
    expect: {a1: 0xc046e8c4bf9bbef6, flags: inexact}
  - name: the fields of fmul.fd s7, t#2, ->s6
    given: {s6: -91, s7: 0xc03cd95873ac96e9, t: [24, 0xc038578bdbc10bf4]}
    run: fmul.fd s7, t#2, ->s6
    expect: {s6: 0x4085f1ef5571a3db, flags: inexact}
  - name: the fields of fmul.fd u#2, s4, ->x0
    given: {s4: 0xbfe2204a621e92c2, x0: -91, u: [28, 0xbfe63fc6b8a6e074]}
    run: fmul.fd u#2, s4, ->x0
    expect: {x0: 0x3fd934a68c95451b, flags: inexact}
  - name: the fields of fmul.fd ra, a2, ->u
    given: {a2: 0x3fe1d642229142c5, ra: 0x401eac994e078915}
    run: fmul.fd ra, a2, ->u
    expect: {u: [0x4011191317cca522], flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0x404569989bad2b4c, a1: 0xc02c8602362ceacd, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x00312249
  - name: bit 5 inverted
    run: 0x0031226b
  - name: bit 27 inverted
    run: 0x0831224b
  - name: bit 28 inverted
    run: 0x1031224b
  - name: bit 29 inverted
    run: 0x2031224b
  - name: bit 30 inverted
    run: 0x4031224b
  - name: bit 31 inverted
    run: 0x8031224b
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0x404569989bad2b4c, a1: 0xc02c8602362ceacd, a2: -91}
  cases:
  - name: SrcType of 2
    run: 0x0431224b
  - name: SrcType of 3
    run: 0x0631224b
