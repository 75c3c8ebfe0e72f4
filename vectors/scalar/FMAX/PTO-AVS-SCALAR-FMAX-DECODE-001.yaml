id: PTO-AVS-SCALAR-FMAX-DECODE-001
summary: The fixed bits and the fields of FMAX
instruction: FMAX
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0xbfe8938b1ee2809b, a6: -91, u: [28, 29, 0xc02df6988a812080]}
    run: fmax.fd a4, u#3, ->a6
    expect: {a6: 0xbfe8938b1ee2809b}
  - name: pattern 2
    given: {a3: 0xc1785143, s4: 0xc1b18673, s5: -91}
    run: fmax.fs s4, a3, ->s5
    expect: {s5: 0xc1785143}
  - name: pattern 3
    given: {a4: 0xc06859a2, s6: 0xc03c50ea}
    run: fmax.fs s6, a4, ->u
    expect: {u: [0xc03c50ea]}
  - name: pattern 4
    given: {a1: -91, s8: 0x40d8aea9, t: [24, 25, 0xc262dc2f]}
    run: fmax.fs t#3, s8, ->a1
    expect: {a1: 0x40d8aea9}
  - name: pattern 5
    given: {x1: -91, t: [0xbff355cc6728e56c], u: [0xc00aa153e048b603]}
    run: fmax.fd u#1, t#1, ->x1
    expect: {x1: 0xbff355cc6728e56c}
  - name: pattern 6
    given: {sp: 0xbf67c3fd, a7: 0x41addd54, s4: -91}
    run: fmax.fs sp, a7, ->s4
    expect: {s4: 0x41addd54}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x42582c2a, a1: 0xc0927ab3, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x02316253
  - name: bit 5
    run: 0x0231627b
  - name: bit 6
    run: 0x0231621b
  - name: bit 13
    run: 0x0231425b
  - name: bit 27
    run: 0x0a31625b
  - name: bit 28
    run: 0x1231625b
  - name: bit 29
    run: 0x2231625b
  - name: bit 30
    run: 0x4231625b
  - name: bit 31
    run: 0x8231625b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x42582c2a, a1: 0xc0927ab3, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x0431625b
  - name: SrcType 3
    run: 0x0631625b
