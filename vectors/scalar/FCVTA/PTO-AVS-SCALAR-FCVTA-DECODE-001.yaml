id: PTO-AVS-SCALAR-FCVTA-DECODE-001
summary: "FCVTA: encoding"
instruction: FCVTA
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fcvta.fd2bool a6, ->s6
    given: {a6: 0x3ff0000000000000, s6: -91}
    run: fcvta.fd2bool a6, ->s6
    expect: {s6: 1}
  - name: the fields of fcvta.fd2s1 t#3, ->s0
    given: {s0: -91, t: [24, 25, 0xbff0000000000000]}
    run: fcvta.fd2s1 t#3, ->s0
    expect: {s0: -1}
  - name: the fields of fcvta.fs2bool s6, ->x3
    given: {s6: 0x3f800000, x3: -91}
    run: fcvta.fs2bool s6, ->x3
    expect: {x3: 1}
  - name: the fields of fcvta.fd2u4 a5, ->ra
    given: {a5: 0x402c000000000000, ra: -91}
    run: fcvta.fd2u4 a5, ->ra
    expect: {ra: 14}
  - name: the fields of fcvta.fd2sw x2, ->x0
    given: {x0: -91, x2: 0xc0265700f9cc982b}
    run: fcvta.fd2sw x2, ->x0
    expect: {x0: -11, flags: inexact}
  - name: the fields of fcvta.fd2sb s2, ->s1
    given: {s1: -91, s2: 0xc0269794790c6f1d}
    run: fcvta.fd2sb s2, ->s1
    expect: {s1: -11, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0x40072f7086ec2a6f, a1: -91}
  cases:
  - name: bit 3 inverted
    run: 0x400111e3
  - name: bit 4 inverted
    run: 0x400111fb
  - name: bit 5 inverted
    run: 0x400111cb
  - name: bit 6 inverted
    run: 0x400111ab
  - name: bit 20 inverted
    run: 0x401111eb
  - name: bit 21 inverted
    run: 0x402111eb
  - name: bit 22 inverted
    run: 0x404111eb
  - name: bit 23 inverted
    run: 0x408111eb
  - name: bit 24 inverted
    run: 0x410111eb
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0x40072f7086ec2a6f, a1: -91}
  cases:
  - name: SrcType of 2
    run: 0x440111eb
  - name: SrcType of 3
    run: 0x460111eb
  - name: DstType of 15
    run: 0x780111eb
  - name: DstType of 16
    run: 0x800111eb
  - name: DstType of 17
    run: 0x880111eb
  - name: DstType of 18
    run: 0x900111eb
  - name: DstType of 19
    run: 0x980111eb
  - name: DstType of 20
    run: 0xa00111eb
  - name: DstType of 21
    run: 0xa80111eb
  - name: DstType of 22
    run: 0xb00111eb
  - name: DstType of 23
    run: 0xb80111eb
  - name: DstType of 24
    run: 0xc00111eb
  - name: DstType of 25
    run: 0xc80111eb
  - name: DstType of 26
    run: 0xd00111eb
  - name: DstType of 27
    run: 0xd80111eb
  - name: DstType of 28
    run: 0xe00111eb
  - name: DstType of 29
    run: 0xe80111eb
  - name: DstType of 30
    run: 0xf00111eb
  - name: DstType of 31
    run: 0xf80111eb
