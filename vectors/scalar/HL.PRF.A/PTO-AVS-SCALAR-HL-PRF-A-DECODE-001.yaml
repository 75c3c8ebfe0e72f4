id: PTO-AVS-SCALAR-HL-PRF-A-DECODE-001
summary: "HL.PRF.A: encoding"
instruction: HL.PRF.A
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.prf.a.l2 [a3, t#1.sw<<10], ->s0
    given: {a3: 0x3f2dc068b67ab090, s0: -91, t: [0x41b1dd3af8401e20]}
    run: hl.prf.a.l2 [a3, t#1.sw<<10], ->s0
    expect: {s0: 0x3f2dc049b6f33090}
  - name: the fields of hl.prf.a.l3 [a6, sp<<5], ->s7
    given: {sp: 0xf9e3d3ae1a31ee79, a6: 0xb107c3e6093d7bc4, s7: -91}
    run: hl.prf.a.l3 [a6, sp<<5], ->s7
    expect: {s7: 0xed8239a94f7b4ae4}
  - name: the fields of hl.prf.a.l3 [s7, s4.neg<<9], ->ra
    given: {ra: -91, s4: 0xfe9ec8ab8face1ea, s7: 0xb4c880237ecc0537}
    run: hl.prf.a.l3 [s7, s4.neg<<9], ->ra
    expect: {ra: 0x7737290425083137}
  - name: the fields of hl.prf.a.l3 [t#2, a0<<27], ->sp
    given: {sp: -91, a0: 0xd1adbcf42f383084, t: [24, 0xb74a18cb41cf0fdc]}
    run: hl.prf.a.l3 [t#2, a0<<27], ->sp
    expect: {sp: 0x58c3da4f61cf0fdc}
  - name: the fields of hl.prf.a.l3 [s3, a6.uw<<22], ->x0
    given: {a6: 0x71635cfbe878eaec, s3: 0x12c0423ffe978d4f, x0: -91}
    run: hl.prf.a.l3 [s3, a6.uw<<22], ->x0
    expect: {x0: 0x12fa607ab9978d4f}
  - name: the fields of hl.prf.a.l3 [s6, x1.neg], ->x0
    given: {s6: 0x606f09f43ff7f5d7, x0: -91, x1: 0x367da82a8eda0505}
    run: hl.prf.a.l3 [s6, x1.neg], ->x0
    expect: {x0: 0x29f161c9b11df0d2}
  - name: the fields of hl.prf.a.l2 [a4, x2<<20], ->s2
    given: {a4: 0x82e03a82ba4cc427, s2: -91, x2: 0xa1ca123c24ee5ba8}
    run: hl.prf.a.l2 [a4, x2<<20], ->s2
    expect: {s2: 0xa6a2896874ccc427}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x85fb12b09e09bf44, a1: 0xa0f95c5693cfd7e4, a2: -91}
  cases:
  - name: bit 4 inverted
    run: 0x84317209100e
  - name: bit 5 inverted
    run: 0x84317209103e
  - name: bit 6 inverted
    run: 0x84317209105e
  - name: bit 7 inverted
    run: 0x84317209109e
  - name: bit 8 inverted
    run: 0x84317209111e
  - name: bit 9 inverted
    run: 0x84317209121e
  - name: bit 10 inverted
    run: 0x84317209141e
  - name: bit 16 inverted
    run: 0x84317208101e
  - name: bit 17 inverted
    run: 0x8431720b101e
  - name: bit 19 inverted
    run: 0x84317201101e
  - name: bit 20 inverted
    run: 0x84317219101e
  - name: bit 22 inverted
    run: 0x84317249101e
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x85fb12b09e09bf44, a1: 0xa0f95c5693cfd7e4, a2: -91}
  cases:
  - name: model of 3
    run: 0x84317209181e
  - name: model of 4
    run: 0x84317209201e
  - name: model of 5
    run: 0x84317209281e
  - name: model of 6
    run: 0x84317209301e
  - name: model of 7
    run: 0x84317209381e
  - name: model of 8
    run: 0x84317209401e
  - name: model of 9
    run: 0x84317209481e
  - name: model of 10
    run: 0x84317209501e
  - name: model of 11
    run: 0x84317209581e
  - name: model of 12
    run: 0x84317209601e
  - name: model of 13
    run: 0x84317209681e
  - name: model of 14
    run: 0x84317209701e
  - name: model of 15
    run: 0x84317209781e
  - name: model of 16
    run: 0x84317209801e
  - name: model of 17
    run: 0x84317209881e
  - name: model of 18
    run: 0x84317209901e
  - name: model of 19
    run: 0x84317209981e
  - name: model of 20
    run: 0x84317209a01e
  - name: model of 21
    run: 0x84317209a81e
  - name: model of 22
    run: 0x84317209b01e
  - name: model of 23
    run: 0x84317209b81e
  - name: model of 24
    run: 0x84317209c01e
  - name: model of 25
    run: 0x84317209c81e
  - name: model of 26
    run: 0x84317209d01e
  - name: model of 27
    run: 0x84317209d81e
  - name: model of 28
    run: 0x84317209e01e
  - name: model of 29
    run: 0x84317209e81e
  - name: model of 30
    run: 0x84317209f01e
  - name: model of 31
    run: 0x84317209f81e
