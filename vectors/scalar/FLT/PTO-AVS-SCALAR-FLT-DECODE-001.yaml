id: PTO-AVS-SCALAR-FLT-DECODE-001
summary: The fixed bits and the fields of FLT
instruction: FLT
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s2: 0xc007cffa39f0cde5, s8: -91, x0: 0xc007cffa39f0cde5}
    run: flt.fd x0, s2, ->s8
    expect: {s8: 0}
  - name: pattern 2
    given: {a7: -91, t: [24, 0x40408d80], u: [0x40408d80]}
    run: flt.fs t#2, u#1, ->a7
    expect: {a7: 0}
  - name: pattern 3
    given: {a5: 0x4039c13568c10e83, x2: 0x4004723beb061a39}
    run: flt.fd a5, x2, ->u
    expect: {u: [0]}
  - name: pattern 4
    given: {a1: 0xc047cae0d0a0f456, a5: -91, a7: 0xc047cae0d0a0f456}
    run: flt.fd a7, a1, ->a5
    expect: {a5: 0}
  - name: pattern 5
    given: {a0: 0x4024e799, a6: -91, u: [28, 29, 0x4024e799]}
    run: flt.fs u#3, a0, ->a6
    expect: {a6: 0}
  - name: pattern 6
    given: {a0: 0x4044f5fc, x0: -91, t: [24, 0x4044f5fc]}
    run: flt.fs a0, t#2, ->x0
    expect: {x0: 0}
  - name: pattern 7
    given: {sp: 0x3fe44f6cfb2a12f0, s4: -91, t: [24, 25, 0xc03b3b0018c8cd81]}
    run: flt.fd t#3, sp, ->s4
    expect: {s4: 1}
  - name: pattern 8
    given: {a1: 0xc00505ce01a0c777, a4: -91, x0: 0xc00505ce01a0c777}
    run: flt.fd a1, x0, ->a4
    expect: {a4: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc0e7893d, a1: 0xc0e7893d, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x02312253
  - name: bit 5
    run: 0x0231227b
  - name: bit 28
    run: 0x1231225b
  - name: bit 29
    run: 0x2231225b
  - name: bit 30
    run: 0x4231225b
  - name: bit 31
    run: 0x8231225b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xc0e7893d, a1: 0xc0e7893d, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x0431225b
  - name: SrcType 3
    run: 0x0631225b
