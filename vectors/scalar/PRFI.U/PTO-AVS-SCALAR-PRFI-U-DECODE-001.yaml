id: PTO-AVS-SCALAR-PRFI-U-DECODE-001
summary: "PRFI.U: encoding"
instruction: PRFI.U
origin: avs fill, with the model's results
expect: {}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of prfi.u [x0, 0x4dc], unused=24
    given: {x0: 0x87acebb2fda47501}
    run: prfi.u [x0, 0x4dc], unused=24
  - name: the fields of prfi.u [s0, -0x7e1], unused=22
    given: {s0: 0xf252e25642704270}
    run: prfi.u [s0, -0x7e1], unused=22
  - name: the fields of prfi.u [s2, -0x658], unused=2
    given: {s2: 0x6b2fb0ab13cb976c}
    run: prfi.u [s2, -0x658], unused=2
  - name: the fields of prfi.u [x0, -191], unused=21
    given: {x0: 0xea7cb18e460784f}
    run: prfi.u [x0, -191], unused=21
  - name: the fields of prfi.u [t#1, 130], unused=13
    given: {t: [0xe493dfa3c3181bf0]}
    run: prfi.u [t#1, 130], unused=13
  - name: the fields of prfi.u [a0, 0x726], unused=11
    given: {a0: 0x87c3ec10503b8b35}
    run: prfi.u [a0, 0x726], unused=11
  - name: the fields of prfi.u [a1, 0x271]
    given: {a1: 0xede333ac35aaebe9}
    run: prfi.u [a1, 0x271]
  - name: the fields of prfi.u [u#4, 0x290], unused=25
    given: {u: [28, 29, 30, 0x4993e09aee8cdcc6]}
    run: prfi.u [u#4, 0x290], unused=25
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbff151c6c8f8668e}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1 inverted
    run: 0xbf717d2b
  - name: bit 2 inverted
    run: 0xbf717d2d
  - name: bit 4 inverted
    run: 0xbf717d39
  - name: bit 6 inverted
    run: 0xbf717d69
