id: PTO-AVS-SCALAR-XOR-DECODE-001
summary: The fixed bits and the fields of XOR
instruction: XOR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x913be012027fb7f3, a3: 0xc5814d009e30cad4, s0: -91}
    run: xor a3, a2.not<<22, ->s0
    expect: {s0: 0x3efe2d129d30cad4}
  - name: pattern 2
    given: {s4: 0xfee5bdded50c1575, s6: -91, s8: 0xdeda4bed152f292}
    run: xor s8, s4.uw<<10, ->s6
    expect: {s6: 0xdeda7eae1072692}
  - name: pattern 3
    given: {a2: -91, a5: 0xa43ef2a5ef8abdff, s1: 0xcf065dbc8cbc430b}
    run: xor s1, a5<<8, ->a2
    expect: {a2: 0xf1f4f8530601bc0b}
  - name: pattern 4
    given: {a4: 0xd84c59a393982e86, t: [0xb62b1197ea8047f0]}
    run: xor a4, t#1.sw<<25, ->u
    expect: {u: [0x2799592c73982e86]}
  - name: pattern 5
    given: {s5: 0x8166239d3aacc115, s6: 0xcadb0d4dafa175a, x2: -91}
    run: xor s5, s6.sw<<6, ->x2
    expect: {x2: 0x7e99dc6b84291795}
  - name: pattern 6
    given: {sp: -91, a6: 0xebb2586fe1d681fb, t: [0xc872888c8ee4f717]}
    run: xor a6, t#1.uw<<21, ->sp
    expect: {sp: 0xeba384f1033681fb}
  - name: pattern 7
    given: {a0: 0x21afa81282cce39e, a6: -91, t: [24, 25, 26, 0x4c7e0539821b4687]}
    run: xor t#4, a0.not<<1, ->a6
    expect: {a6: 0xf0deaae3787d7e45}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x183be27a0a3cc30f, a1: 0x2ff5e75387ceee9a, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0xfc314201
  - name: bit 3
    run: 0xfc31420d
  - name: bit 6
    run: 0xfc314245
  - name: bit 12
    run: 0xfc315205
  - name: bit 13
    run: 0xfc316205
