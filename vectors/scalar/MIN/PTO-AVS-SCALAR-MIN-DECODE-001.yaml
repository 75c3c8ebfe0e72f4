id: PTO-AVS-SCALAR-MIN-DECODE-001
summary: The fixed bits and the fields of MIN
instruction: MIN
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {ra: 0xc68cec7fef513397, s5: 0x8abba40dcaf74fc4}
    run: min s5, ra, ->t
    expect: {t: [0x8abba40dcaf74fc4]}
  - name: pattern 2
    given: {s5: -91, x0: 0xa9ef8d981e145ee5, u: [0xf9b132065df2e92f]}
    run: min u#1, x0, ->s5
    expect: {s5: 0xa9ef8d981e145ee5}
  - name: pattern 3
    given: {a4: -91, s0: 0x7054dd2c54047cb2, s8: 0x61869a443825a83b}
    run: min s0, s8, ->a4
    expect: {a4: 0x61869a443825a83b}
  - name: pattern 4
    given: {a3: 0x3d56150200cc6524, s0: 0x72f98c64b368596a, s6: -91}
    run: min a3, s0, ->s6
    expect: {s6: 0x3d56150200cc6524}
  - name: pattern 5
    given: {a2: 0xa96be718f47557a0, s2: -91, t: [24, 25, 26, 0x408a99dd3e69d076]}
    run: min t#4, a2, ->s2
    expect: {s2: 0xa96be718f47557a0}
  - name: pattern 6
    given: {a4: 0x1644236dc3aea7, ra: -91, u: [28, 0x2d80b610d987ad18]}
    run: min a4, u#2, ->ra
    expect: {ra: 0x1644236dc3aea7}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x53a19be2183b2aa1, a1: 0x3e350f39d0f2af97, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x00315253
  - name: bit 5
    run: 0x0031527b
  - name: bit 6
    run: 0x0031521b
  - name: bit 25
    run: 0x0231525b
  - name: bit 26
    run: 0x0431525b
  - name: bit 28
    run: 0x1031525b
  - name: bit 29
    run: 0x2031525b
  - name: bit 30
    run: 0x4031525b
  - name: bit 31
    run: 0x8031525b
