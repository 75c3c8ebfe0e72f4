id: PTO-AVS-SCALAR-FCVT-DECODE-001
summary: "FCVT: encoding"
instruction: FCVT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fcvt.fs2fs a7, ->s6
    given: {a7: 0xc070a374, s6: -91}
    run: fcvt.fs2fs a7, ->s6
    expect: {s6: 0xc070a374}
  - name: the fields of fcvt.fd2fd u#3, ->x2
    given: {x2: -91, u: [28, 29, 0x4002c61c7cade2b2]}
    run: fcvt.fd2fd u#3, ->x2
    expect: {x2: 0x4002c61c7cade2b2}
  - name: the fields of fcvt.fd2fd a0, ->s3
    given: {a0: 0xc00392e798725610, s3: -91}
    run: fcvt.fd2fd a0, ->s3
    expect: {s3: 0xc00392e798725610}
  - name: the fields of fcvt.fs2fd u#1, ->s0
    given: {s0: -91, u: [0x41d95453]}
    run: fcvt.fs2fd u#1, ->s0
    expect: {s0: 0x403b2a8a60000000}
  - name: the fields of fcvt.fs2fs a3, ->s1
    given: {a3: 0xc1e47ddb, s1: -91}
    run: fcvt.fs2fs a3, ->s1
    expect: {s1: 0xc1e47ddb}
  - name: the fields of fcvt.fs2fd s8, ->s6
    given: {s6: -91, s8: 0x415b1e58}
    run: fcvt.fs2fd s8, ->s6
    expect: {s6: 0x402b63cb00000000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0xc02d29626f4ed940, a1: -91}
  cases:
  - name: bit 3 inverted
    run: 0x000101e3
  - name: bit 6 inverted
    run: 0x000101ab
  - name: bit 20 inverted
    run: 0x001101eb
  - name: bit 21 inverted
    run: 0x002101eb
  - name: bit 22 inverted
    run: 0x004101eb
  - name: bit 23 inverted
    run: 0x008101eb
  - name: bit 24 inverted
    run: 0x010101eb
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0xc02d29626f4ed940, a1: -91}
  cases:
  - name: SrcType of 2
    run: 0x040101eb
  - name: SrcType of 3
    run: 0x060101eb
  - name: DstType of 15
    run: 0x780101eb
  - name: DstType of 16
    run: 0x800101eb
  - name: DstType of 17
    run: 0x880101eb
  - name: DstType of 18
    run: 0x900101eb
  - name: DstType of 19
    run: 0x980101eb
  - name: DstType of 20
    run: 0xa00101eb
  - name: DstType of 21
    run: 0xa80101eb
  - name: DstType of 22
    run: 0xb00101eb
  - name: DstType of 23
    run: 0xb80101eb
  - name: DstType of 24
    run: 0xc00101eb
  - name: DstType of 25
    run: 0xc80101eb
  - name: DstType of 26
    run: 0xd00101eb
  - name: DstType of 27
    run: 0xd80101eb
  - name: DstType of 28
    run: 0xe00101eb
  - name: DstType of 29
    run: 0xe80101eb
  - name: DstType of 30
    run: 0xf00101eb
  - name: DstType of 31
    run: 0xf80101eb
