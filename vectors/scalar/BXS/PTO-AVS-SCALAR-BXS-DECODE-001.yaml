id: PTO-AVS-SCALAR-BXS-DECODE-001
summary: "BXS: encoding"
instruction: BXS
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of bxs sp, 31, 9, ->s7
    given: {sp: 0x54683164c9cef5a9, s7: -91}
    run: bxs sp, 31, 9, ->s7
    expect: {s7: 0xc9}
  - name: the fields of bxs a2, 38, 28, ->x0
    given: {a2: 0x4ccbc197497fb4f6, x0: -91}
    run: bxs a2, 38, 28, ->x0
    expect: {x0: 0xfffffffff9332f06}
  - name: the fields of bxs s6, 11, 55, ->s1
    given: {s1: -91, s6: 0x39dfab7f26b472fc}
    run: bxs s6, 11, 55, ->s1
    expect: {s1: 0x73bf56fe4d68e}
  - name: the fields of bxs t#1, 8, 1, ->x3
    given: {x3: -91, t: [0xb3299734f2a83dba]}
    run: bxs t#1, 8, 1, ->x3
    expect: {x3: -1}
  - name: the fields of bxs x2, 20, 50, ->a7
    given: {a7: -91, x2: 0x60c50bd867f42f95}
    run: bxs x2, 20, 50, ->a7
    expect: {a7: 0x1560c50bd867f}
  - name: the fields of bxs s3, 49, 37, ->sp
    given: {sp: -91, s3: 0x230de6bbf28b3b15}
    run: bxs s3, 49, 37, ->sp
    expect: {sp: 0x59d8a9186}
  - name: the fields of bxs s0, 32, 16, ->ra
    given: {ra: -91, s0: 0x8516a06df86d9ed0}
    run: bxs s0, 32, 16, ->ra
    expect: {ra: 0xffffffffffffa06d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2b035f1bebdac3b5, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0xe91101e5
  - name: bit 2 inverted
    run: 0xe91101e3
  - name: bit 5 inverted
    run: 0xe91101c7
  - name: bit 6 inverted
    run: 0xe91101a7
