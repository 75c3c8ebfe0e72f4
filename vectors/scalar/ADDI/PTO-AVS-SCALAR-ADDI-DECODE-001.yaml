id: PTO-AVS-SCALAR-ADDI-DECODE-001
summary: "ADDI: encoding"
instruction: ADDI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of addi x3, 0x380, ->a0
    given: {a0: -91, x3: 0xb77ac021ebef0dff}
    run: addi x3, 0x380, ->a0
    expect: {a0: 0xb77ac021ebef117f}
  - name: the fields of addi s1, 0x345, ->x1
    given: {s1: 0x9cea4edf8cb33ec, x1: -91}
    run: addi s1, 0x345, ->x1
    expect: {x1: 0x9cea4edf8cb3731}
  - name: the fields of addi sp, 122, ->a7
    given: {sp: 0xe04312809aeb15c0, a7: -91}
    run: addi sp, 122, ->a7
    expect: {a7: 0xe04312809aeb163a}
  - name: the fields of addi s5, 0x426, ->x2
    given: {s5: 0x2a69675e39810795, x2: -91}
    run: addi s5, 0x426, ->x2
    expect: {x2: 0x2a69675e39810bbb}
  - name: the fields of addi u#3, 0xc38, ->s6
    given: {s6: -91, u: [28, 29, 0xe2596ba40f43a2f1]}
    run: addi u#3, 0xc38, ->s6
    expect: {s6: 0xe2596ba40f43af29}
  - name: the fields of addi a0, 0xe95, ->a6
    given: {a0: 0x74a5a18d001a2a1d, a6: -91}
    run: addi a0, 0xe95, ->a6
    expect: {a6: 0x74a5a18d001a38b2}
  - name: the fields of addi a7, 0x9cb, ->s3
    given: {a7: 0xa726fa19d7c8d4b9, s3: -91}
    run: addi a7, 0x9cb, ->s3
    expect: {s3: 0xa726fa19d7c8de84}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  cases:
  - name: bit 3 inverted
    breaks: word-decodes
    given: {a0: 0x64c257ebc097f98b, a1: -91}
    run: 0xaa91019d
    expect: {fault: IllegalInstruction}
