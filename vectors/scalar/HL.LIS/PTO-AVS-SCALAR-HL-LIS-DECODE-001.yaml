id: PTO-AVS-SCALAR-HL-LIS-DECODE-001
summary: "HL.LIS: encoding"
instruction: HL.LIS
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lis -0xe32df10, ->a6
    given: {a6: -91}
    run: hl.lis -0xe32df10, ->a6
    expect: {a6: 0xfffffffff1cd20f0}
  - name: the fields of hl.lis -0x4cf4e6d3, ->s2
    given: {s2: -91}
    run: hl.lis -0x4cf4e6d3, ->s2
    expect: {s2: 0xffffffffb30b192d}
  - name: the fields of hl.lis 0x1e0b6795, ->x1
    given: {x1: -91}
    run: hl.lis 0x1e0b6795, ->x1
    expect: {x1: 0x1e0b6795}
  - name: the fields of hl.lis -0x2a89161d, ->s5
    given: {s5: -91}
    run: hl.lis -0x2a89161d, ->s5
    expect: {s5: 0xffffffffd576e9e3}
  - name: the fields of hl.lis 0x4822824a, ->x3
    given: {x3: -91}
    run: hl.lis 0x4822824a, ->x3
    expect: {x3: 0x4822824a}
  - name: the fields of hl.lis 0x8b4debc, ->ra
    given: {ra: -91}
    run: hl.lis 0x8b4debc, ->ra
    expect: {ra: 0x8b4debc}
  - name: the fields of hl.lis -0x512a62ae, ->s3
    given: {s3: -91}
    run: hl.lis -0x512a62ae, ->s3
    expect: {s3: 0xffffffffaed59d52}
  - name: the fields of hl.lis 0x67f8760f, ->s8
    given: {s8: -91}
    run: hl.lis 0x67f8760f, ->s8
    expect: {s8: 0x67f8760f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  cases:
  - name: bit 16 inverted
    run: 0x2485c10ccf2e
  - name: bit 17 inverted
    run: 0x2485c10fcf2e
  - name: bit 18 inverted
    run: 0x2485c109cf2e
  - name: bit 19 inverted
    run: 0x2485c105cf2e
  - name: bit 21 inverted
    run: 0x2485c12dcf2e
  - name: bit 22 inverted
    run: 0x2485c14dcf2e
