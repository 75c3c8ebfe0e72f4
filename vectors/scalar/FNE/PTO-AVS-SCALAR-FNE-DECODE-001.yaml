id: PTO-AVS-SCALAR-FNE-DECODE-001
summary: "FNE: encoding"
instruction: FNE
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of fne.fd u#4, a4, ->a6
    given: {a4: 0xc019714e8a15a680, a6: -91, u: [28, 29, 30, 0xc017befc2efd1fd4]}
    run: fne.fd u#4, a4, ->a6
    expect: {a6: 1}
  - name: the fields of fne.fd t#1, u#2, ->u
    given: {t: [0xbfede38847a65287], u: [28, 0xbfede38847a65287]}
    run: fne.fd t#1, u#2, ->u
    expect: {u: [0, 28, 0xbfede38847a65287]}
  - name: the fields of fne.fs a3, t#1, ->s1
    given: {a3: 0xc04c59b5, s1: -91, t: [0xc04c59b5]}
    run: fne.fs a3, t#1, ->s1
    expect: {s1: 0}
  - name: the fields of fne.fs s8, s5, ->s8
    given: {s5: 0xbf1cc566, s8: 0xbf1cc566}
    run: fne.fs s8, s5, ->s8
    expect: {s8: 0}
  - name: the fields of fne.fs s1, a1, ->a5
    given: {a1: 0x40e48684, a5: -91, s1: 0x40e48684}
    run: fne.fs s1, a1, ->a5
    expect: {a5: 0}
  - name: the fields of fne.fs a0, s4, ->s6
    given: {a0: 0x40b55d3e, s4: 0x40b55d3e, s6: -91}
    run: fne.fs a0, s4, ->s6
    expect: {s6: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x404094a44498d4f9, a1: 0x404094a44498d4f9, a2: -91}
  cases:
  - name: bit 3 inverted
    run: 0x00311253
  - name: bit 5 inverted
    run: 0x0031127b
  - name: bit 28 inverted
    run: 0x1031125b
  - name: bit 29 inverted
    run: 0x2031125b
  - name: bit 30 inverted
    run: 0x4031125b
  - name: bit 31 inverted
    run: 0x8031125b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x404094a44498d4f9, a1: 0x404094a44498d4f9, a2: -91}
  cases:
  - name: SrcType of 2
    run: 0x0431125b
  - name: SrcType of 3
    run: 0x0631125b
