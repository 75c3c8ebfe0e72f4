id: PTO-AVS-SCALAR-MADD-DECODE-001
summary: The fixed bits and the fields of MADD
instruction: MADD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0xe7074b6c34694bf9, a5: 0x25a211215d0368ab, s1: -91, t: [24, 25, 26, 0x5809c8f601c0aade]}
    run: madd t#4, a2, a5, ->s1
    expect: {s1: 0x37b1954fb086a499}
  - name: pattern 2
    given: {a3: 0xb513b5bfe65e2100, s0: -91, s1: 0xc525fb922dfda618, t: [24, 0x41473ec92f446171]}
    run: madd s1, t#2, a3, ->s0
    expect: {s0: 0x7b792669d5a38998}
  - name: pattern 3
    given: {sp: 0xb17ec0687a3c6267, a0: 0x3ffe6c7bc1f67f20, t: [24, 25, 0x538f9bc14966960c]}
    run: madd a0, sp, t#3, ->t
    expect: {t: [0x3d213527bbbdfbec, 24, 25, 0x538f9bc14966960c]}
  - name: pattern 4
    given: {a0: -91, a5: 0x1369b09fe1689758, x2: 0x2c186892fa14ec72, t: [24, 0xc7f44eca10181036]}
    run: madd a5, x2, t#2, ->a0
    expect: {a0: 0x25d829f09f109566}
  - name: pattern 5
    given: {a6: 0xab6743f5db9cb661, ra: 0xbf3712f446eb69a5, x1: -91, u: [28, 0xf4c1baebbb8a03bd]}
    run: madd u#2, ra, a6, ->x1
    expect: {x1: 0x32062cac7398a432}
  - name: pattern 6
    given: {s5: 0xb6bd16a04e89b5f7, x2: 0x618c3a4d768b0d67, u: [28, 29, 30, 0x54adc372991d1966]}
    run: madd s5, u#4, x2, ->s5
    expect: {s5: 0xea0b46307029acd1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5d0f0b191b108eaf, a1: 0x49463ad00a203eb2, a2: 0x51a30fb9f32b2f0f, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x203162c5
  - name: bit 2
    run: 0x203162c3
  - name: bit 4
    run: 0x203162d7
  - name: bit 13
    run: 0x203142c7
  - name: bit 14
    run: 0x203122c7
  - name: bit 25
    run: 0x223162c7
  - name: bit 26
    run: 0x243162c7
