id: PTO-AVS-SCALAR-SLL-DECODE-001
summary: The fixed bits and the fields of SLL
instruction: SLL
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0xbdb86aeabfa0a059, a6: 0x7276fb7899c41b6f}
    run: sll a2, a6, ->t
    expect: {t: [0x502c800000000000]}
  - name: pattern 2
    given: {s5: -91, t: [0x21b699ae6a590e29, 25, 26, 0xa99021c9a18fbaf]}
    run: sll t#4, t#1, ->s5
    expect: {s5: 0x31f75e0000000000}
  - name: pattern 3
    given: {a0: 0x986a948b90788709, s8: -91, x3: 0x58e2bf93b88d4627}
    run: sll a0, x3, ->s8
    expect: {s8: 0x3c43848000000000}
  - name: pattern 4
    given: {a3: -91, a4: 0x5039a14ba7723106, s4: 0x7e885eb3285768bb}
    run: sll s4, a4, ->a3
    expect: {a3: 0xa217acca15da2ec0}
  - name: pattern 5
    given: {ra: -91, u: [0x8467be3a5949ca6d, 0x5bad5ec2057be3b0]}
    run: sll u#1, u#2, ->ra
    expect: {ra: 0xca6d000000000000}
  - name: pattern 6
    given: {a1: 0x44487cb7e9809651, s1: -91, s6: 0x73bb656bcbbdf485}
    run: sll s6, a1, ->s1
    expect: {s1: 0xcad7977be90a0000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfb5df8f3583cc3de, a1: 0x4c67623f9e2ccc93, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x00317201
  - name: bit 3
    run: 0x0031720d
  - name: bit 25
    run: 0x02317205
  - name: bit 26
    run: 0x04317205
  - name: bit 27
    run: 0x08317205
  - name: bit 28
    run: 0x10317205
  - name: bit 29
    run: 0x20317205
  - name: bit 30
    run: 0x40317205
  - name: bit 31
    run: 0x80317205
