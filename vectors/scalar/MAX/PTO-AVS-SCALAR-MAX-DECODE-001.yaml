id: PTO-AVS-SCALAR-MAX-DECODE-001
summary: "MAX: encoding"
instruction: MAX
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of max a3, u#2, ->a7
    given: {a3: 0x5dafdf8c6789aa54, a7: -91, u: [28, 0x365e8d5eb9b23b1]}
    run: max a3, u#2, ->a7
    expect: {a7: 0x5dafdf8c6789aa54}
  - name: the fields of max t#4, a7, ->a0
    given: {a0: -91, a7: 0xfecc8084d384db89, t: [24, 25, 26, 0xd679050562dff599]}
    run: max t#4, a7, ->a0
    expect: {a0: 0xfecc8084d384db89}
  - name: the fields of max u#2, s5, ->u
    given: {s5: 0x11d1d3d138125f3, u: [28, 0x828fa5227e32151]}
    run: max u#2, s5, ->u
    expect: {u: [0x828fa5227e32151, 28, 0x828fa5227e32151]}
  - name: the fields of max a0, x2, ->s7
    given: {a0: 0x3fda4c0fd6868d04, s7: -91, x2: 0x208249f3cba4c3dc}
    run: max a0, x2, ->s7
    expect: {s7: 0x3fda4c0fd6868d04}
  - name: the fields of max s5, s3, ->s2
    given: {s2: -91, s3: 0xeafe314c317ff169, s5: 0xd3385d3f2f074683}
    run: max s5, s3, ->s2
    expect: {s2: 0xeafe314c317ff169}
  - name: the fields of max s3, a1, ->x1
    given: {a1: 0x7e147483f8be279c, s3: 0xd2883fc60d1511bc, x1: -91}
    run: max s3, a1, ->x1
    expect: {x1: 0x7e147483f8be279c}
  - name: the fields of max t#1, x3, ->a2
    given: {a2: -91, x3: 0xc692f7b38e39beee, t: [0x83d89ddbde44b2c3]}
    run: max t#1, x3, ->a2
    expect: {a2: 0xc692f7b38e39beee}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5abdc017cc23fba0, a1: 0x45eb884fb97cd024, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x00314259
  - name: bit 3 inverted
    run: 0x00314253
  - name: bit 5 inverted
    run: 0x0031427b
  - name: bit 6 inverted
    run: 0x0031421b
  - name: bit 25 inverted
    run: 0x0231425b
  - name: bit 26 inverted
    run: 0x0431425b
  - name: bit 28 inverted
    run: 0x1031425b
  - name: bit 29 inverted
    run: 0x2031425b
  - name: bit 30 inverted
    run: 0x4031425b
  - name: bit 31 inverted
    run: 0x8031425b
