id: PTO-AVS-SCALAR-BXU-DECODE-001
summary: "BXU: encoding"
instruction: BXU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of bxu s3, 32, 7, ->ra
    given: {ra: -91, s3: 0x89b144a477146452}
    run: bxu s3, 32, 7, ->ra
    expect: {ra: 36}
  - name: the fields of bxu a0, 6, 41, ->s1
    given: {a0: 0x163cdecff5ec2f49, s1: -91}
    run: bxu a0, 6, 41, ->s1
    expect: {s1: 0x17b3fd7b0bd}
  - name: the fields of bxu a4, 25, 25, ->x3
    given: {a4: 0xb677cbf53262438b, x3: -91}
    run: bxu a4, 25, 25, ->x3
    expect: {x3: 0x1e5fa99}
  - name: the fields of bxu s6, 27, 7, ->a0
    given: {a0: -91, s6: 0x66689f04a387e2eb}
    run: bxu s6, 27, 7, ->a0
    expect: {a0: 20}
  - name: the fields of bxu t#2, 44, 22, ->s5
    given: {s5: -91, t: [24, 0x1d007e482cb39836]}
    run: bxu t#2, 44, 22, ->s5
    expect: {s5: 0x21d007}
  - name: the fields of bxu u#1, 16, 58, ->a7
    given: {a7: -91, u: [0x673f5181be10acd7]}
    run: bxu u#1, 16, 58, ->a7
    expect: {a7: 0xd7673f5181be10}
  - name: the fields of bxu sp, 39, 36, ->x1
    given: {sp: 0x9b274a38e4a8dfd2, x1: -91}
    run: bxu sp, 39, 36, ->x1
    expect: {x1: 0xfa5364e94}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x98e4b67065568ba5, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x091111e5
  - name: bit 2 inverted
    run: 0x091111e3
  - name: bit 4 inverted
    run: 0x091111f7
  - name: bit 5 inverted
    run: 0x091111c7
  - name: bit 6 inverted
    run: 0x091111a7
