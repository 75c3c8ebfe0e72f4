id: PTO-AVS-SCALAR-SBI-DECODE-001
summary: "SBI: encoding"
instruction: SBI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sbi t#2, [s5, 0x22b]
    given: {s5: 0x45c, t: [24, 0xecc018e5172bd27d], memory: {0x687: 85}}
    run: sbi t#2, [s5, 0x22b]
    expect: {memory: {0x687: 7d}}
  - name: the fields of sbi s3, [a4, -0x5bc]
    given: {a4: 0xb0e, s3: 0x65483937a40ea1b9, memory: {0x552: a7}}
    run: sbi s3, [a4, -0x5bc]
    expect: {memory: {0x552: b9}}
  - name: the fields of sbi s6, [a1, -0x2c4]
    given: {a1: 0xc4e, s6: 0x938c4cfe589e0dfa, memory: {0x98a: 67}}
    run: sbi s6, [a1, -0x2c4]
    expect: {memory: {0x98a: fa}}
  - name: the fields of sbi sp, [u#3, 0x351]
    given: {sp: 0xea781370b98b36d2, u: [28, 29, 0x778], memory: {0xac9: ab}}
    run: sbi sp, [u#3, 0x351]
    expect: {memory: {0xac9: d2}}
  - name: the fields of sbi s3, [a6, -0x30e]
    given: {a6: 0x977, s3: 0xf2db93e741b7dfeb, memory: {0x669: 93}}
    run: sbi s3, [a6, -0x30e]
    expect: {memory: {0x669: eb}}
  - name: the fields of sbi a2, [u#2, 0x488]
    given: {a2: 0x60e2be760679a7e3, u: [28, 0x369], memory: {0x7f1: c5}}
    run: sbi a2, [u#2, 0x488]
    expect: {memory: {0x7f1: e3}}
  - name: the fields of sbi s7, [sp, 0x187]
    given: {sp: 0x5d3, s7: 0x24f04e55a731313b, memory: {0x75a: 55}}
    run: sbi s7, [sp, 0x187]
    expect: {memory: {0x75a: 3b}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbd0837c940468d59, a1: 0x7e9, memory: {0x7e2: 03}}
  cases:
  - name: bit 1 inverted
    run: 0xf2310fdb
  - name: bit 2 inverted
    run: 0xf2310fdd
  - name: bit 3 inverted
    run: 0xf2310fd1
  - name: bit 4 inverted
    run: 0xf2310fc9
  - name: bit 5 inverted
    run: 0xf2310ff9
  - name: bit 14 inverted
    run: 0xf2314fd9
