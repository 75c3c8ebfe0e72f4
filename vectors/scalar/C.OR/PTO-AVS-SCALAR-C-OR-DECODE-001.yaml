id: PTO-AVS-SCALAR-C-OR-DECODE-001
summary: The fixed bits and the fields of C.OR
instruction: C.OR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0xe589ca5ab4bd992, s8: 0xfb5d6954cfa317e8}
    run: c.or a0, s8, ->t
    expect: {t: [0xff5dfdf5efebdffa]}
  - name: pattern 2
    given: {sp: 0x8ff5e151e3c3278e, s2: 0xe995447b831eebf4}
    run: c.or s2, sp, ->t
    expect: {t: [0xeff5e57be3dfeffe]}
  - name: pattern 3
    given: {a6: 0x14d7dce63343f2ea, t: [24, 25, 0x480b2b4f90282408]}
    run: c.or t#3, a6, ->t
    expect: {t: [0x5cdfffefb36bf6ea, 24, 25, 0x480b2b4f90282408]}
  - name: pattern 4
    given: {a2: 0xb5b9a0012a8294c9, s3: 0x99037576d35ed2b2}
    run: c.or a2, s3, ->t
    expect: {t: [0xbdbbf577fbded6fb]}
  - name: pattern 5
    given: {s6: 0x42b6e398ce6022cf, x0: 0x4693ae45de53cf5a}
    run: c.or s6, x0, ->t
    expect: {t: [0x46b7efddde73efdf]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 3
    given: {a0: 0x432e661f09ab1547, a1: 0xcd6cfd79505920ab}
    run: 0x18b0
    expect: {fault: IllegalInstruction}
