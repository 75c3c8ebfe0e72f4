id: PTO-AVS-SCALAR-ORIW-DECODE-001
summary: "ORIW: encoding"
instruction: ORIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of oriw a7, -0x38f, ->a2
    given: {a2: -91, a7: 0x181828097b0c8b32}
    run: oriw a7, -0x38f, ->a2
    expect: {a2: -141}
  - name: the fields of oriw a2, 39, ->u
    given: {a2: 0x2aae74f8ce3ca89f}
    run: oriw a2, 39, ->u
    expect: {u: [0xffffffffce3ca8bf]}
  - name: the fields of oriw s5, 0x7d6, ->a7
    given: {a7: -91, s5: 0x9b638156c71130e1}
    run: oriw s5, 0x7d6, ->a7
    expect: {a7: 0xffffffffc71137f7}
  - name: the fields of oriw u#3, 0x168, ->s0
    given: {s0: -91, u: [28, 29, 0x25cce08741da4296]}
    run: oriw u#3, 0x168, ->s0
    expect: {s0: 0x41da43fe}
  - name: the fields of oriw s8, 0x688, ->s7
    given: {s7: -91, s8: 0xde80fc2bab85a87}
    run: oriw s8, 0x688, ->s7
    expect: {s7: 0xffffffffbab85e8f}
  - name: the fields of oriw ra, -0x77c, ->a3
    given: {a3: -91, ra: 0x2855e26608df0b0c}
    run: oriw ra, -0x77c, ->a3
    expect: {a3: 0xfffffffffffffb8c}
  - name: the fields of oriw a3, -0x4e5, ->s5
    given: {a3: 0xb53ad743e9d6f6a0, s5: -91}
    run: oriw a3, -0x4e5, ->s5
    expect: {s5: -69}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x41d1081bfaf56926, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0xc7c131b7
  - name: bit 2 inverted
    run: 0xc7c131b1
  - name: bit 3 inverted
    run: 0xc7c131bd
  - name: bit 14 inverted
    run: 0xc7c171b5
