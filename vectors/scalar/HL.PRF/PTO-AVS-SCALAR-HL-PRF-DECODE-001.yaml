id: PTO-AVS-SCALAR-HL-PRF-DECODE-001
summary: "HL.PRF: encoding"
instruction: HL.PRF
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of hl.prf.l3 [x0, a6.neg<<16]
    given: {a6: 0xbfe95cd973085ec8, x0: 0x6a22867129d48682}
    run: hl.prf.l3 [x0, a6.neg<<16]
  - name: the fields of hl.prf.l2 [s5, x2.uw<<15]
    given: {s5: 0xaf99136b8467bd7a, x2: 0x608ab97233daf285}
    run: hl.prf.l2 [s5, x2.uw<<15]
  - name: the fields of hl.prf.l1 [a2, s5.sw<<22]
    given: {a2: 0xf6dfe3a7a46cb68a, s5: 0x235be7f152736abe}
    run: hl.prf.l1 [a2, s5.sw<<22]
  - name: the fields of hl.prf.l3 [t#2, s0<<9]
    given: {s0: 0x6ae26f52209e1b1c, t: [24, 0xea3cbfb4a6a32af0]}
    run: hl.prf.l3 [t#2, s0<<9]
  - name: the fields of hl.prf.l2 [s4, x0.uw<<8]
    given: {s4: 0x944745ca7a391114, x0: 0x6e74fb2ba0f962e8}
    run: hl.prf.l2 [s4, x0.uw<<8]
  - name: the fields of hl.prf.l2 [a1, a5.sw<<4]
    given: {a1: 0xbd8b45ef1a117592, a5: 0x9537fde8b705008f}
    run: hl.prf.l2 [a1, a5.sw<<4]
  - name: the fields of hl.prf.l3 [ra, a7<<19]
    given: {a7: 0x6fc9fab0ee228113, ra: 0x3cb1790bcea60059}
    run: hl.prf.l3 [ra, a7<<19]
  - name: the fields of hl.prf.l3 [u#1, t#3<<18]
    given: {t: [24, 25, 0x24060c195738507d], u: [0xd54269f240e12850]}
    run: hl.prf.l3 [u#1, t#3<<18]
  - name: the fields of hl.prf.l1 [u#3, u#2.sw<<24]
    given: {u: [28, 0x2ebeee1d92446792, 0x16a59a14ce005e16]}
    run: hl.prf.l1 [u#3, u#2.sw<<24]
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7f84e8ff29cc5285, a1: 0x7812cc3772f2fccb}
  cases:
  - name: bit 5 inverted
    run: 0x2c317009002e
  - name: bit 6 inverted
    run: 0x2c317009004e
  - name: bit 7 inverted
    run: 0x2c317009008e
  - name: bit 8 inverted
    run: 0x2c317009010e
  - name: bit 9 inverted
    run: 0x2c317009020e
  - name: bit 10 inverted
    run: 0x2c317009040e
  - name: bit 16 inverted
    run: 0x2c317008000e
  - name: bit 17 inverted
    run: 0x2c31700b000e
  - name: bit 19 inverted
    run: 0x2c317001000e
  - name: bit 20 inverted
    run: 0x2c317019000e
  - name: bit 22 inverted
    run: 0x2c317049000e
  - name: bit 23 inverted
    run: 0x2c317089000e
  - name: bit 24 inverted
    run: 0x2c317109000e
  - name: bit 25 inverted
    run: 0x2c317209000e
  - name: bit 26 inverted
    run: 0x2c317409000e
  - name: bit 27 inverted
    run: 0x2c317809000e
  - name: bit 28 inverted
    run: 0x2c316009000e
  - name: bit 29 inverted
    run: 0x2c315009000e
  - name: bit 30 inverted
    run: 0x2c313009000e
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x7f84e8ff29cc5285, a1: 0x7812cc3772f2fccb}
  cases:
  - name: model of 3
    run: 0x2c317009180e
  - name: model of 4
    run: 0x2c317009200e
  - name: model of 5
    run: 0x2c317009280e
  - name: model of 6
    run: 0x2c317009300e
  - name: model of 7
    run: 0x2c317009380e
  - name: model of 8
    run: 0x2c317009400e
  - name: model of 9
    run: 0x2c317009480e
  - name: model of 10
    run: 0x2c317009500e
  - name: model of 11
    run: 0x2c317009580e
  - name: model of 12
    run: 0x2c317009600e
  - name: model of 13
    run: 0x2c317009680e
  - name: model of 14
    run: 0x2c317009700e
  - name: model of 15
    run: 0x2c317009780e
  - name: model of 16
    run: 0x2c317009800e
  - name: model of 17
    run: 0x2c317009880e
  - name: model of 18
    run: 0x2c317009900e
  - name: model of 19
    run: 0x2c317009980e
  - name: model of 20
    run: 0x2c317009a00e
  - name: model of 21
    run: 0x2c317009a80e
  - name: model of 22
    run: 0x2c317009b00e
  - name: model of 23
    run: 0x2c317009b80e
  - name: model of 24
    run: 0x2c317009c00e
  - name: model of 25
    run: 0x2c317009c80e
  - name: model of 26
    run: 0x2c317009d00e
  - name: model of 27
    run: 0x2c317009d80e
  - name: model of 28
    run: 0x2c317009e00e
  - name: model of 29
    run: 0x2c317009e80e
  - name: model of 30
    run: 0x2c317009f00e
  - name: model of 31
    run: 0x2c317009f80e
