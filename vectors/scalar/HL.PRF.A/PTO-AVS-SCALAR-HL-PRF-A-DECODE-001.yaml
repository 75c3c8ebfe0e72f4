id: PTO-AVS-SCALAR-HL-PRF-A-DECODE-001
summary: The fixed bits and the fields of HL.PRF.A
instruction: HL.PRF.A
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {ra: 0xd9385d1f0f0e6155, s5: 0xca6daa4eed09c10}
    run: hl.prf.a.l2 [ra, s5.uw<<17], ->u
    expect: {u: [0xd93a3ac0472e6155]}
  - name: pattern 2
    given: {a1: -91, s8: 0x3563b54c08b0fdcd, x0: 0xbea0280779531f0c}
    run: hl.prf.a.l3 [x0, s8.sw<<24], ->a1
    expect: {a1: 0xbea8d90546531f0c}
  - name: pattern 3
    given: {s1: 0xe9ef637ec07d0aae, s5: -91, s7: 0xa597003d901f3152}
    run: hl.prf.a.l2 [s7, s1.sw<<15], ->s5
    expect: {s5: 0xa596e07c15763152}
  - name: pattern 4
    given: {s1: 0x4e58f37eda4625b5, x1: -91}
    run: hl.prf.a.l1 [s1, zero<<10], ->x1
    expect: {x1: 0x4e58f37eda4625b5}
  - name: pattern 5
    given: {a6: -91, s6: 0x633a8cbe5c7ed9dc, t: [24, 25, 26, 0xe8685b2069d44c49]}
    run: hl.prf.a.l3 [s6, t#4<<4], ->a6
    expect: {a6: 0xe9c03ec4f9c39e6c}
  - name: pattern 6
    given: {a3: 0x2694c7ac90e1a1ec, a5: 0x770ea72b7b120422, s1: -91}
    run: hl.prf.a.l1 [a5, a3.uw<<20], ->s1
    expect: {s1: 0x7717b54599d20422}
  - name: pattern 7
    given: {a1: -91, a7: 0x83aa4f95b52b5695, s3: 0xb70e33d269d556ee}
    run: hl.prf.a.l2 [a7, s3.neg<<3], ->a1
    expect: {a1: 0xcb38b10266809f25}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7a047e01f244ef6e, a1: 0x88291f1a971cfca5, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0xac317209100e
  - name: bit 5
    run: 0xac317209103e
  - name: bit 6
    run: 0xac317209105e
  - name: bit 7
    run: 0xac317209109e
  - name: bit 8
    run: 0xac317209111e
  - name: bit 9
    run: 0xac317209121e
  - name: bit 10
    run: 0xac317209141e
  - name: bit 16
    run: 0xac317208101e
  - name: bit 17
    run: 0xac31720b101e
  - name: bit 19
    run: 0xac317201101e
  - name: bit 20
    run: 0xac317219101e
  - name: bit 22
    run: 0xac317249101e
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x7a047e01f244ef6e, a1: 0x88291f1a971cfca5, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: model 3
    run: 0xac317209181e
  - name: model 4
    run: 0xac317209201e
  - name: model 5
    run: 0xac317209281e
  - name: model 6
    run: 0xac317209301e
  - name: model 7
    run: 0xac317209381e
  - name: model 8
    run: 0xac317209401e
  - name: model 9
    run: 0xac317209481e
  - name: model 10
    run: 0xac317209501e
  - name: model 11
    run: 0xac317209581e
  - name: model 12
    run: 0xac317209601e
  - name: model 13
    run: 0xac317209681e
  - name: model 14
    run: 0xac317209701e
  - name: model 15
    run: 0xac317209781e
  - name: model 16
    run: 0xac317209801e
  - name: model 17
    run: 0xac317209881e
  - name: model 18
    run: 0xac317209901e
  - name: model 19
    run: 0xac317209981e
  - name: model 20
    run: 0xac317209a01e
  - name: model 21
    run: 0xac317209a81e
  - name: model 22
    run: 0xac317209b01e
  - name: model 23
    run: 0xac317209b81e
  - name: model 24
    run: 0xac317209c01e
  - name: model 25
    run: 0xac317209c81e
  - name: model 26
    run: 0xac317209d01e
  - name: model 27
    run: 0xac317209d81e
  - name: model 28
    run: 0xac317209e01e
  - name: model 29
    run: 0xac317209e81e
  - name: model 30
    run: 0xac317209f01e
  - name: model 31
    run: 0xac317209f81e
