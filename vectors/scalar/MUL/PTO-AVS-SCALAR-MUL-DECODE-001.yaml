id: PTO-AVS-SCALAR-MUL-DECODE-001
summary: "MUL: encoding"
instruction: MUL
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of mul s3, u#1, ->x0
    given: {s3: 0x8a00d8cb410a9170, x0: -91, u: [0x28d3d78bbc81a9d6]}
    run: mul s3, u#1, ->x0
    expect: {x0: 0xfe34f8c9e24883a0}
  - name: the fields of mul x1, a7, ->ra
    given: {a7: 0xbf8823aee996cc18, ra: -91, x1: 0xbf105dea6aeab0c9}
    run: mul x1, a7, ->ra
    expect: {ra: 0xfa817f3591a6bed8}
  - name: the fields of mul ra, t#2, ->a7
    given: {a7: -91, ra: 0xb908ef3606bf1a79, t: [24, 0xdda1213a415ae729]}
    run: mul ra, t#2, ->a7
    expect: {a7: 0xc7cb8d0f8d086c61}
  - name: the fields of mul u#2, a5, ->s5
    given: {a5: 0x6dc91b728f04f330, s5: -91, u: [28, 0xf3069803af0284c]}
    run: mul u#2, a5, ->s5
    expect: {s5: 0xa70388181877b240}
  - name: the fields of mul s7, a0, ->x3
    given: {a0: 0x7f88c4c6f92976a6, s7: 0x8dffd47995497444, x3: -91}
    run: mul s7, a0, ->x3
    expect: {x3: 0x7d7529186c1cbc18}
  - name: the fields of mul sp, x2, ->s4
    given: {sp: 0x3d492c6c4f9989dc, s4: -91, x2: 0x6bfd66e0eed9ec23}
    run: mul sp, x2, ->s4
    expect: {s4: 0x35776c00d090a914}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xafb81b91a76d9c67, a1: 0x860785c3d1cf824f, a2: -91}
  cases:
  - name: bit 14 inverted
    run: 0x00314247
  - name: bit 25 inverted
    run: 0x02310247
  - name: bit 26 inverted
    run: 0x04310247
  - name: bit 27 inverted
    run: 0x08310247
  - name: bit 28 inverted
    run: 0x10310247
  - name: bit 29 inverted
    run: 0x20310247
  - name: bit 30 inverted
    run: 0x40310247
  - name: bit 31 inverted
    run: 0x80310247
