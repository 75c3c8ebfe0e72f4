id: PTO-AVS-SCALAR-SDI-U-DECODE-001
summary: The fixed bits and the fields of SDI.U
instruction: SDI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0xfffffffffffffde7, t: [0x8895d88361377145], memory: {0x460: a3690cc5673205c7}}
    run: sdi.u t#1, [a1, 0x679]
    expect: {memory: {0x460: 4571376183d89588}}
  - name: pattern 2
    given: {a3: 0x89e, s0: 0x58a4892feb7589e2, memory: {0x960: 4f0bf4e245ee5b62}}
    run: sdi.u s0, [a3, 194]
    expect: {memory: {0x960: e28975eb2f89a458}}
  - name: pattern 3
    given: {s2: 0x99063bd5a1934ed7, u: [0xbb4], memory: {0x5f0: 6b31ac905c242a23}}
    run: sdi.u s2, [u#1, -0x5c4]
    expect: {memory: {0x5f0: d74e93a1d53b0699}}
  - name: pattern 4
    given: {a3: 60, a4: 0x4b7c5220f6a1d833, memory: {0x548: cf4df48815cf7b26}}
    run: sdi.u a4, [a3, 0x50c]
    expect: {memory: {0x548: 33d8a1f620527c4b}}
  - name: pattern 5
    given: {a0: 0x70d41cb9c230d44e, t: [24, 25, 0x4a7], memory: {0x828: eb039cba72b587b0}}
    run: sdi.u a0, [t#3, 0x381]
    expect: {memory: {0x828: 4ed430c2b91cd470}}
  - name: pattern 6
    given: {a6: 0xbd5, x0: 0x345de48ecfa9cf32, memory: {0x4b8: 0f9178181147030a}}
    run: sdi.u x0, [a6, -0x71d]
    expect: {memory: {0x4b8: 32cfa9cf8ee45d34}}
  - name: pattern 7
    given: {s6: 0x3d41b34477965ba1, s7: 0x9b2, memory: {0x6c8: 97225452fda2299b}}
    run: sdi.u s6, [s7, -0x2ea]
    expect: {memory: {0x6c8: a15b967744b3413d}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x25e5bbf9d3216c01, a1: 0x564, memory: {0x568: 238bc3be72772d95}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x0831705b
  - name: bit 2
    run: 0x0831705d
  - name: bit 3
    run: 0x08317051
  - name: bit 5
    run: 0x08317079
  - name: bit 6
    run: 0x08317019
