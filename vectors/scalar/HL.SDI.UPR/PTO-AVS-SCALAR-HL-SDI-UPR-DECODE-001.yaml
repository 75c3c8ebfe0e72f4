id: PTO-AVS-SCALAR-HL-SDI-UPR-DECODE-001
summary: The fixed bits and the fields of HL.SDI.UPR
instruction: HL.SDI.UPR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {x0: 0xfffffffffffffd67, x2: -91, t: [24, 25, 26, 0xf62f33d1a848551d], memory: {0x7f8: ed228888904a8cf9}}
    run: hl.sdi.upr t#4, [x0, 0xa91], ->x2
    expect: {x2: 0x7f8, memory: {0x7f8: 1d5548a8d1332ff6}}
  - name: pattern 2
    given: {sp: 0x915f, s5: 0x594de97f7680c2fd, memory: {0x4a0: 779678bbc500e8e0}}
    run: hl.sdi.upr s5, [sp, -0x8cbf], ->discard26
    expect: {memory: {0x4a0: fdc280767fe94d59}}
  - name: pattern 3
    given: {a0: 0xffffffffffffbf7e, a3: -91, s6: 0x19d05e40b33368a8, memory: {0x4f8: c9d71af43cba0671}}
    run: hl.sdi.upr s6, [a0, 0x457a], ->a3
    expect: {a3: 0x4f8, memory: {0x4f8: a86833b3405ed019}}
  - name: pattern 4
    given: {a7: -91, s2: 0xffffffffffffafdc, s3: 0x7cd0c08b2001a7ca, memory: {0x5f8: e10f59ec0ae95032}}
    run: hl.sdi.upr s3, [s2, 0x561c], ->a7
    expect: {a7: 0x5f8, memory: {0x5f8: caa701208bc0d07c}}
  - name: pattern 5
    given: {a5: 0x4fa2ead0caf5b205, s5: -91, t: [24, 25, 0x55f6], memory: {0x680: 3fe3708859a48b90}}
    run: hl.sdi.upr a5, [t#3, -0x4f76], ->s5
    expect: {s5: 0x680, memory: {0x680: 05b2f5cad0eaa24f}}
  - name: pattern 6
    given: {a2: 0xf7ce20fe06fb6119, s4: -91, x0: 0xffffffffffff5dba, memory: {0x620: 7fd7b678adfe157b}}
    run: hl.sdi.upr a2, [x0, 0xa866], ->s4
    expect: {s4: 0x620, memory: {0x620: 1961fb06fe20cef7}}
  - name: pattern 7
    given: {a6: 0xb3dffdef0e75356a, s0: 0x7c23, memory: {0x9c8: a33ff87784f5f543}}
    run: hl.sdi.upr a6, [s0, -0x725b], ->zero
    expect: {memory: {0x9c8: 6a35750eeffddfb3}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa00409d221b142a5, a1: 0x881, a2: -91, memory: {0x890: bd1f1880bf78beb7}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x1e317058202e
  - name: bit 17
    run: 0x1e31705b202e
  - name: bit 18
    run: 0x1e31705d202e
  - name: bit 19
    run: 0x1e317051202e
  - name: bit 21
    run: 0x1e317079202e
  - name: bit 22
    run: 0x1e317019202e
