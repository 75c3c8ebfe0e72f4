id: PTO-AVS-SCALAR-SRAIW-DECODE-001
summary: "SRAIW: encoding"
instruction: SRAIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sraiw s4, 17, ->x2
    given: {s4: 0x434f3d8caae811dd, x2: -91}
    run: sraiw s4, 17, ->x2
    expect: {x2: 0xffffffffffffd574}
  - name: the fields of sraiw a4, 10, ->ra
    given: {a4: 0xcffaef75fbb47f01, ra: -91}
    run: sraiw a4, 10, ->ra
    expect: {ra: 0xfffffffffffeed1f}
  - name: the fields of sraiw t#2, 8, ->s2
    given: {s2: -91, t: [24, 0x22d80814a67f1f1c]}
    run: sraiw t#2, 8, ->s2
    expect: {s2: 0xffffffffffa67f1f}
  - name: the fields of sraiw s7, 5, ->x0
    given: {s7: 0x8c592566945672f8, x0: -91}
    run: sraiw s7, 5, ->x0
    expect: {x0: 0xfffffffffca2b397}
  - name: the fields of sraiw t#1, 23, ->s0
    given: {s0: -91, t: [0x7c92ab88f24cce03]}
    run: sraiw t#1, 23, ->s0
    expect: {s0: -28}
  - name: the fields of sraiw a3, 30, ->s6
    given: {a3: 0xda658b18a04c395c, s6: -91}
    run: sraiw a3, 30, ->s6
    expect: {s6: -2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa5acb64427e70657, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x018161b7
  - name: bit 2 inverted
    run: 0x018161b1
  - name: bit 3 inverted
    run: 0x018161bd
  - name: bit 25 inverted
    run: 0x038161b5
  - name: bit 26 inverted
    run: 0x058161b5
  - name: bit 27 inverted
    run: 0x098161b5
  - name: bit 28 inverted
    run: 0x118161b5
  - name: bit 29 inverted
    run: 0x218161b5
  - name: bit 30 inverted
    run: 0x418161b5
  - name: bit 31 inverted
    run: 0x818161b5
