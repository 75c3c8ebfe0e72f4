id: PTO-AVS-SCALAR-BIC-DECODE-001
summary: "BIC: encoding"
instruction: BIC
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of bic s2, 43, 4, ->a7
    given: {a7: -91, s2: 0x2258e9a0e6edfe4a}
    run: bic s2, 43, 4, ->a7
    expect: {a7: 0x225881a0e6edfe4a}
  - name: the fields of bic a1, 48, 19, ->x2
    given: {a1: 0xcc901137a808d7db, x2: -91}
    run: bic a1, 48, 19, ->x2
    expect: {x2: 0x1137a808d7d8}
  - name: the fields of bic s5, 24, 42, ->s2
    given: {s2: -91, s5: 0x20e8da2a233d6f56}
    run: bic s5, 24, 42, ->s2
    expect: {s2: 0x3d6f54}
  - name: the fields of bic a0, 13, 37, ->a0
    given: {a0: 0xe07ff074bcfad2be}
    run: bic a0, 13, 37, ->a0
    expect: {a0: 0xe07c0000000012be}
  - name: the fields of bic s1, 37, 25, ->a6
    given: {a6: -91, s1: 0xefac6c77b3a3e766}
    run: bic s1, 37, 25, ->a6
    expect: {a6: 0xc0000017b3a3e766}
  - name: the fields of bic x0, 2, 31, ->x3
    given: {x0: 0x20a7ea2a9ccf5b64, x3: -91}
    run: bic x0, 2, 31, ->x3
    expect: {x3: 0x20a7ea2a00000000}
  - name: the fields of bic t#4, 22, 38, ->s5
    given: {s5: -91, t: [24, 25, 26, 0xaddd733d6e135aa9]}
    run: bic t#4, 22, 38, ->s5
    expect: {s5: 0xa000000000135aa9}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5cc882376b3a6ca7, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0xb8f121e5
  - name: bit 2 inverted
    run: 0xb8f121e3
  - name: bit 4 inverted
    run: 0xb8f121f7
  - name: bit 5 inverted
    run: 0xb8f121c7
  - name: bit 6 inverted
    run: 0xb8f121a7
