id: PTO-AVS-SCALAR-HL-PRFI-U-DECODE-001
summary: The fixed bits and the fields of HL.PRFI.U
instruction: HL.PRFI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: pattern 1
    given: {s2: 0xfb5a9e3c206dcf32}
    run: hl.prfi.u.l2 [s2, -0xdec6]
  - name: pattern 2
    given: {s7: 0x867af403304bf713}
    run: hl.prfi.u.l2 [s7, 0xc59c]
  - name: pattern 3
    given: {a2: 0x15679cec96d18371}
    run: hl.prfi.u.l2 [a2, -0xb09e]
  - name: pattern 4
    given: {a2: 0x700733fbe0ee2c82}
    run: hl.prfi.u.l2 [a2, 0x9444]
  - name: pattern 5
    given: {t: [0xa7113f5907930f00]}
    run: hl.prfi.u.l2 [t#1, 0x3ac7]
  - name: pattern 6
    given: {s8: 0x8b3d811737b4869b}
    run: hl.prfi.u.l3 [s8, -0x17ef]
  - name: pattern 7
    given: {s0: 0x1af36b5e76756155}
    run: hl.prfi.u.l3 [s0, 0x12a9]
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xdae11f957fe9d13f}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x22117029152e
  - name: bit 16
    run: 0x22117028150e
  - name: bit 17
    run: 0x2211702b150e
  - name: bit 18
    run: 0x2211702d150e
  - name: bit 19
    run: 0x22117021150e
  - name: bit 20
    run: 0x22117039150e
  - name: bit 21
    run: 0x22117009150e
  - name: bit 22
    run: 0x22117069150e
  - name: bit 23
    run: 0x221170a9150e
  - name: bit 24
    run: 0x22117129150e
  - name: bit 25
    run: 0x22117229150e
  - name: bit 26
    run: 0x22117429150e
  - name: bit 27
    run: 0x22117829150e
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xdae11f957fe9d13f}
  expect: {fault: IllegalInstruction}
  cases:
  - name: model 3
    run: 0x221170291d0e
  - name: model 4
    run: 0x22117029250e
  - name: model 5
    run: 0x221170292d0e
  - name: model 6
    run: 0x22117029350e
  - name: model 7
    run: 0x221170293d0e
  - name: model 8
    run: 0x22117029450e
  - name: model 9
    run: 0x221170294d0e
  - name: model 10
    run: 0x22117029550e
  - name: model 11
    run: 0x221170295d0e
  - name: model 12
    run: 0x22117029650e
  - name: model 13
    run: 0x221170296d0e
  - name: model 14
    run: 0x22117029750e
  - name: model 15
    run: 0x221170297d0e
  - name: model 16
    run: 0x22117029850e
  - name: model 17
    run: 0x221170298d0e
  - name: model 18
    run: 0x22117029950e
  - name: model 19
    run: 0x221170299d0e
  - name: model 20
    run: 0x22117029a50e
  - name: model 21
    run: 0x22117029ad0e
  - name: model 22
    run: 0x22117029b50e
  - name: model 23
    run: 0x22117029bd0e
  - name: model 24
    run: 0x22117029c50e
  - name: model 25
    run: 0x22117029cd0e
  - name: model 26
    run: 0x22117029d50e
  - name: model 27
    run: 0x22117029dd0e
  - name: model 28
    run: 0x22117029e50e
  - name: model 29
    run: 0x22117029ed0e
  - name: model 30
    run: 0x22117029f50e
  - name: model 31
    run: 0x22117029fd0e
