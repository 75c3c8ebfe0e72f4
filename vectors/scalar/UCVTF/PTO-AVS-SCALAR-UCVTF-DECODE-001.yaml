id: PTO-AVS-SCALAR-UCVTF-DECODE-001
summary: "UCVTF: encoding"
instruction: UCVTF
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of ucvtf.uw2fd ra, ->s6
    given: {ra: 0x867e065a, s6: -91}
    run: ucvtf.uw2fd ra, ->s6
    expect: {s6: 0x41e0cfc0cb400000}
  - name: the fields of ucvtf.ud2fs sp, ->a7
    given: {sp: 0x86f905809b6b62ca, a7: -91}
    run: ucvtf.ud2fs sp, ->a7
    expect: {a7: 0x5f06f906, flags: inexact}
  - name: the fields of ucvtf.ud2fd s8, ->x2
    given: {s8: 0x43322f0bcab49aab, x2: -91}
    run: ucvtf.ud2fd s8, ->x2
    expect: {x2: 0x43d0cc8bc2f2ad27, flags: inexact}
  - name: the fields of ucvtf.ud2fd u#2, ->s1
    given: {s1: -91, u: [28, 0x90e375d33a621a91]}
    run: ucvtf.ud2fd u#2, ->s1
    expect: {s1: 0x43e21c6eba674c43, flags: inexact}
  - name: the fields of ucvtf.uw2fd a4, ->s3
    given: {a4: 0x9a358b61, s3: -91}
    run: ucvtf.uw2fd a4, ->s3
    expect: {s3: 0x41e346b16c200000}
  - name: the fields of ucvtf.ud2fd u#1, ->s8
    given: {s8: -91, u: [0x6b2fcbecd251165]}
    run: ucvtf.ud2fd u#1, ->s8
    expect: {s8: 0x439acbf2fb349446, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0xfbcd9762, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x0a0171e9
  - name: bit 3 inverted
    run: 0x0a0171e3
  - name: bit 4 inverted
    run: 0x0a0171fb
  - name: bit 6 inverted
    run: 0x0a0171ab
  - name: bit 20 inverted
    run: 0x0a1171eb
  - name: bit 21 inverted
    run: 0x0a2171eb
  - name: bit 22 inverted
    run: 0x0a4171eb
  - name: bit 23 inverted
    run: 0x0a8171eb
  - name: bit 24 inverted
    run: 0x0b0171eb
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0xfbcd9762, a1: -91}
  cases:
  - name: SrcType of 2
    run: 0x0c0171eb
  - name: SrcType of 3
    run: 0x0e0171eb
  - name: DstType of 15
    run: 0x7a0171eb
  - name: DstType of 16
    run: 0x820171eb
  - name: DstType of 17
    run: 0x8a0171eb
  - name: DstType of 18
    run: 0x920171eb
  - name: DstType of 19
    run: 0x9a0171eb
  - name: DstType of 20
    run: 0xa20171eb
  - name: DstType of 21
    run: 0xaa0171eb
  - name: DstType of 22
    run: 0xb20171eb
  - name: DstType of 23
    run: 0xba0171eb
  - name: DstType of 24
    run: 0xc20171eb
  - name: DstType of 25
    run: 0xca0171eb
  - name: DstType of 26
    run: 0xd20171eb
  - name: DstType of 27
    run: 0xda0171eb
  - name: DstType of 28
    run: 0xe20171eb
  - name: DstType of 29
    run: 0xea0171eb
  - name: DstType of 30
    run: 0xf20171eb
  - name: DstType of 31
    run: 0xfa0171eb
