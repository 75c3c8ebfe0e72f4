id: PTO-AVS-SCALAR-BIS-DECODE-001
summary: "BIS: encoding"
instruction: BIS
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of bis s4, 41, 61, ->a0
    given: {a0: -91, s4: 0xfbf27c94840c12b7}
    run: bis s4, 41, 61, ->a0
    expect: {a0: 0xfffffebfffffffff}
  - name: the fields of bis s3, 3, 2, ->a7
    given: {a7: -91, s3: 0x97071dcb301eaaae}
    run: bis s3, 3, 2, ->a7
    expect: {a7: 0x97071dcb301eaabe}
  - name: the fields of bis s5, 60, 18, ->s1
    given: {s1: -91, s5: 0xbf034fe99e1c220d}
    run: bis s5, 60, 18, ->s1
    expect: {s1: 0xff034fe99e1c3fff}
  - name: the fields of bis t#1, 10, 15, ->x3
    given: {x3: -91, t: [0x597238e51c3d4fa1]}
    run: bis t#1, 10, 15, ->x3
    expect: {x3: 0x597238e51dffffa1}
  - name: the fields of bis s8, 54, 37, ->s5
    given: {s5: -91, s8: 0x85dcd2952064801b}
    run: bis s8, 54, 37, ->s5
    expect: {s5: 0xffdcd29527ffffff}
  - name: the fields of bis a2, 4, 43, ->s1
    given: {a2: 0x416e26f4bba71320, s1: -91}
    run: bis a2, 4, 43, ->s1
    expect: {s1: 0x416e7ffffffffff0}
  - name: the fields of bis sp, 17, 20, ->s8
    given: {sp: 0x23a1be87fc69e6ef, s8: -91}
    run: bis sp, 17, 20, ->s8
    expect: {s8: 0x23a1be9fffffe6ef}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x83d874a8b67d9e20, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x63b131e5
  - name: bit 2 inverted
    run: 0x63b131e3
  - name: bit 4 inverted
    run: 0x63b131f7
  - name: bit 5 inverted
    run: 0x63b131c7
  - name: bit 6 inverted
    run: 0x63b131a7
