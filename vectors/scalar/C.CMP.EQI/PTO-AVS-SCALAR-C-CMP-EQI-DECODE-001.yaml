id: PTO-AVS-SCALAR-C-CMP-EQI-DECODE-001
summary: "C.CMP.EQI: encoding"
instruction: C.CMP.EQI
origin: avs fill, with the model's results
given: {t: [-8]}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.cmp.eqi t#1, -4, ->t
    given: {t: [-4]}
    run: c.cmp.eqi t#1, -4, ->t
    expect: {t: [1, -4]}
  - name: the fields of c.cmp.eqi t#1, -14, ->t
    given: {t: [-14]}
    run: c.cmp.eqi t#1, -14, ->t
    expect: {t: [1, -14]}
  - name: the fields of c.cmp.eqi t#1, 9, ->t
    given: {t: [9]}
    run: c.cmp.eqi t#1, 9, ->t
    expect: {t: [1, 9]}
  - name: the fields of c.cmp.eqi t#1, 7, ->t
    given: {t: [7]}
    run: c.cmp.eqi t#1, 7, ->t
    expect: {t: [1, 7]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 13 inverted
    run: 0x262c
  - name: bit 14 inverted
    run: 0x462c
