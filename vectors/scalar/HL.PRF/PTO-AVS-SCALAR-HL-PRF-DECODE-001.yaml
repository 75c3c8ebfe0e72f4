id: PTO-AVS-SCALAR-HL-PRF-DECODE-001
summary: The fixed bits and the fields of HL.PRF
instruction: HL.PRF
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: pattern 1
    given: {s5: 0xb9db3eccbfe2d94e, s6: 0xaf7106f6735cf236}
    run: hl.prf.l3 [s5, s6<<5]
  - name: pattern 2
    given: {a5: 0xf2febd5d7269d6b9, s7: 0x8e6c9c1b5dd19eac}
    run: hl.prf.l3 [a5, s7<<18]
  - name: pattern 3
    given: {a6: 0x1d076e7968952f9c, x2: 0xe4e289be627b4f5a}
    run: hl.prf.l2 [a6, x2.sw<<7]
  - name: pattern 4
    given: {a4: 0x6e539c52e5aa2dad, s2: 0xeda8135b92949029}
    run: hl.prf.l1 [s2, a4.uw<<24]
  - name: pattern 5
    given: {a0: 0xb2cb0ad8ac4a2ae4, s2: 0x6fe7c8c67c824cd}
    run: hl.prf.l1 [a0, s2.sw<<28]
  - name: pattern 6
    given: {a6: 0x4b82c2a33ae6381, s8: 0xc1fb94c50b8cf098}
    run: hl.prf.l2 [s8, a6.neg<<8]
  - name: pattern 7
    given: {a7: 0xdb17725b1020d17, u: [0x43450fc06c5e154e]}
    run: hl.prf.l1 [u#1, a7.uw<<3]
  - name: pattern 8
    given: {x0: 0x4e79a692a20caaff, u: [0xda749c2499e51163]}
    run: hl.prf.l1 [x0, u#1<<11]
  - name: pattern 9
    given: {a6: 0x75d7c10cb0b016d6, t: [24, 25, 26, 0xf1d3511f982f3a21]}
    run: hl.prf.l3 [t#4, a6.neg<<11]
  - name: pattern 10
    given: {s6: 0x31b15c1601d8397d, t: [0x1809ae99ff329956]}
    run: hl.prf.l1 [s6, t#1<<18]
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xdea6759ec8f7475, a1: 0x4b584bc4be22354b}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x22317009002e
  - name: bit 6
    run: 0x22317009004e
  - name: bit 7
    run: 0x22317009008e
  - name: bit 8
    run: 0x22317009010e
  - name: bit 9
    run: 0x22317009020e
  - name: bit 10
    run: 0x22317009040e
  - name: bit 16
    run: 0x22317008000e
  - name: bit 17
    run: 0x2231700b000e
  - name: bit 19
    run: 0x22317001000e
  - name: bit 20
    run: 0x22317019000e
  - name: bit 22
    run: 0x22317049000e
  - name: bit 23
    run: 0x22317089000e
  - name: bit 24
    run: 0x22317109000e
  - name: bit 25
    run: 0x22317209000e
  - name: bit 26
    run: 0x22317409000e
  - name: bit 27
    run: 0x22317809000e
  - name: bit 28
    run: 0x22316009000e
  - name: bit 29
    run: 0x22315009000e
  - name: bit 30
    run: 0x22313009000e
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xdea6759ec8f7475, a1: 0x4b584bc4be22354b}
  expect: {fault: IllegalInstruction}
  cases:
  - name: model 3
    run: 0x22317009180e
  - name: model 4
    run: 0x22317009200e
  - name: model 5
    run: 0x22317009280e
  - name: model 6
    run: 0x22317009300e
  - name: model 7
    run: 0x22317009380e
  - name: model 8
    run: 0x22317009400e
  - name: model 9
    run: 0x22317009480e
  - name: model 10
    run: 0x22317009500e
  - name: model 11
    run: 0x22317009580e
  - name: model 12
    run: 0x22317009600e
  - name: model 13
    run: 0x22317009680e
  - name: model 14
    run: 0x22317009700e
  - name: model 15
    run: 0x22317009780e
  - name: model 16
    run: 0x22317009800e
  - name: model 17
    run: 0x22317009880e
  - name: model 18
    run: 0x22317009900e
  - name: model 19
    run: 0x22317009980e
  - name: model 20
    run: 0x22317009a00e
  - name: model 21
    run: 0x22317009a80e
  - name: model 22
    run: 0x22317009b00e
  - name: model 23
    run: 0x22317009b80e
  - name: model 24
    run: 0x22317009c00e
  - name: model 25
    run: 0x22317009c80e
  - name: model 26
    run: 0x22317009d00e
  - name: model 27
    run: 0x22317009d80e
  - name: model 28
    run: 0x22317009e00e
  - name: model 29
    run: 0x22317009e80e
  - name: model 30
    run: 0x22317009f00e
  - name: model 31
    run: 0x22317009f80e
