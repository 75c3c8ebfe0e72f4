id: PTO-AVS-SCALAR-XORW-DECODE-001
summary: "XORW: encoding"
instruction: XORW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of xorw s5, x0<<6, ->x2
    given: {s5: 0x52745c9f9c6252a9, x0: 0xe01026ca3ec6aeb5, x2: -91}
    run: xorw s5, x0<<6, ->x2
    expect: {x2: 0x2dc9ffe9}
  - name: the fields of xorw a7, s7.not<<11, ->x1
    given: {a7: 0xf46a0f0284fc222f, s7: 0xe73718ae163f2b85, x1: -91}
    run: xorw a7, s7.not<<11, ->x1
    expect: {x1: 0xffffffff825ff22f}
  - name: the fields of xorw t#1, s2.uw<<1, ->s1
    given: {s1: -91, s2: 0x7cfa6c8bdd6b7417, t: [0xcaec58ed2ceae5be]}
    run: xorw t#1, s2.uw<<1, ->s1
    expect: {s1: 0xffffffff963c0d90}
  - name: the fields of xorw a3, a6.not<<24, ->sp
    given: {sp: -91, a3: 0xb9cde28b6ae9aab, a6: 0xb3d0ef16bf98f8b9}
    run: xorw a3, a6.not<<24, ->sp
    expect: {sp: 0xfffffffff0ae9aab}
  - name: the fields of xorw a1, a3.sw<<21, ->discard24
    given: {a1: 0x412f85fd96f85170, a3: 0x606d68d9b4fa0e30}
    run: xorw a1, a3.sw<<21, ->discard24
    expect: {}
  - name: the fields of xorw x2, a0.sw<<2, ->s0
    given: {a0: 0x2278b7ee1d9c9f4, s0: -91, x2: 0x1aa5c9334c1c8c0c}
    run: xorw x2, a0.sw<<2, ->s0
    expect: {s0: 0xffffffffcb7babdc}
  - name: the fields of xorw s3, t#4.uw<<28, ->a0
    given: {a0: -91, s3: 0x5e7232a806c4c3c6, t: [24, 25, 26, 0x886f7766bbfdad66]}
    run: xorw s3, t#4.uw<<28, ->a0
    expect: {a0: 0x66c4c3c6}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8c04ba8178e68633, a1: 0x28832ec28fc6f584, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0xe2314227
  - name: bit 3 inverted
    run: 0xe231422d
  - name: bit 6 inverted
    run: 0xe2314265
  - name: bit 12 inverted
    run: 0xe2315225
  - name: bit 13 inverted
    run: 0xe2316225
