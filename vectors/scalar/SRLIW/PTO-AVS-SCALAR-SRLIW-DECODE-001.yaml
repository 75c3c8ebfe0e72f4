id: PTO-AVS-SCALAR-SRLIW-DECODE-001
summary: "SRLIW: encoding"
instruction: SRLIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of srliw u#1, 2, ->a3
    given: {a3: -91, u: [0xe55a8e7fc7db1d35]}
    run: srliw u#1, 2, ->a3
    expect: {a3: 0x31f6c74d}
  - name: the fields of srliw s6, 25, ->x2
    given: {s6: 0xcec0b42540606a8b, x2: -91}
    run: srliw s6, 25, ->x2
    expect: {x2: 32}
  - name: the fields of srliw x3, 30, ->a7
    given: {a7: -91, x3: 0x62c6cb7949e7db39}
    run: srliw x3, 30, ->a7
    expect: {a7: 1}
  - name: the fields of srliw s3, 13, ->s5
    given: {s3: 0x547ecd196fb96ffa, s5: -91}
    run: srliw s3, 13, ->s5
    expect: {s5: 0x37dcb}
  - name: the fields of srliw sp, 7, ->ra
    given: {sp: 0xa630d987178a95df, ra: -91}
    run: srliw sp, 7, ->ra
    expect: {ra: 0x2f152b}
  - name: the fields of srliw ra, 16, ->t
    given: {ra: 0x649a753bd52aba2}
    run: srliw ra, 16, ->t
    expect: {t: [0xbd52]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9e47262a89011f3d, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x002151b7
  - name: bit 2 inverted
    run: 0x002151b1
  - name: bit 3 inverted
    run: 0x002151bd
  - name: bit 25 inverted
    run: 0x022151b5
  - name: bit 26 inverted
    run: 0x042151b5
  - name: bit 27 inverted
    run: 0x082151b5
  - name: bit 28 inverted
    run: 0x102151b5
  - name: bit 29 inverted
    run: 0x202151b5
  - name: bit 30 inverted
    run: 0x402151b5
  - name: bit 31 inverted
    run: 0x802151b5
