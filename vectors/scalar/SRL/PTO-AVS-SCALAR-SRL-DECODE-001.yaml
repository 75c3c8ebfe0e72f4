id: PTO-AVS-SCALAR-SRL-DECODE-001
summary: "SRL: encoding"
instruction: SRL
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of srl x1, sp, ->s2
    given: {sp: 0x196bce8dce0e7dc1, s2: -91, x1: 0x49954566a3838a19}
    run: srl x1, sp, ->s2
    expect: {s2: 0x24caa2b351c1c50c}
  - name: the fields of srl s2, u#3, ->s5
    given: {s2: 0xe95da06a86233d70, s5: -91, u: [28, 29, 0x79ed11dc589c89fd]}
    run: srl s2, u#3, ->s5
    expect: {s5: 7}
  - name: the fields of srl ra, t#2, ->s0
    given: {ra: 0x46338c9721f85252, s0: -91, t: [24, 0x905f6c2797413538]}
    run: srl ra, t#2, ->s0
    expect: {s0: 70}
  - name: the fields of srl s3, a1, ->x2
    given: {a1: 0xf8d81c5d3799ce3, s3: 0xc87e72a5471aef55, x2: -91}
    run: srl s3, a1, ->x2
    expect: {x2: 0x190fce54}
  - name: the fields of srl s6, x2, ->s3
    given: {s3: -91, s6: 0x42eea5c769e5993, x2: 0xf3495bf0a8744a09}
    run: srl s6, x2, ->s3
    expect: {s3: 0x217752e3b4f2c}
  - name: the fields of srl s7, s1, ->s6
    given: {s1: 0x74ebf1ecc59b6303, s6: -91, s7: 0x6358f36f49438258}
    run: srl s7, s1, ->s6
    expect: {s6: 0xc6b1e6de928704b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4bb44cd073f42e92, a1: 0xe02e2211771071b6, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0x00315201
  - name: bit 3 inverted
    run: 0x0031520d
  - name: bit 25 inverted
    run: 0x02315205
  - name: bit 26 inverted
    run: 0x04315205
  - name: bit 27 inverted
    run: 0x08315205
  - name: bit 28 inverted
    run: 0x10315205
  - name: bit 29 inverted
    run: 0x20315205
  - name: bit 30 inverted
    run: 0x40315205
  - name: bit 31 inverted
    run: 0x80315205
