id: PTO-AVS-SCALAR-ORW-DECODE-001
summary: The fixed bits and the fields of ORW
instruction: ORW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: -91, a5: 0x5b4b18ddf06ad379, u: [28, 0x6b13b3ac6e90094c]}
    run: orw u#2, a5.sw<<17, ->a1
    expect: {a1: 0xffffffffeef2094c}
  - name: pattern 2
    given: {a0: 0xbb6622e8456d04e1, a7: -91, s7: 0x169c9f9fe6eac558}
    run: orw a0, s7.not<<26, ->a7
    expect: {a7: 0xffffffffdd6d04e1}
  - name: pattern 3
    given: {a6: 0xaab4b888cfcc957d, a7: 0x30054b576c945739, s1: -91}
    run: orw a7, a6.sw<<4, ->s1
    expect: {s1: 0xfffffffffcdd57f9}
  - name: pattern 4
    given: {x0: 0x7c8eb2b62ad4165c, t: [24, 25, 0xc4674e0938323ed6]}
    run: orw t#3, x0.uw<<20, ->u
    expect: {u: [0x7df23ed6]}
  - name: pattern 5
    given: {sp: -91, a2: 0x26aee2a3b73dedee}
    run: orw a2, a2<<13, ->sp
    expect: {sp: 0xffffffffbfbdedee}
  - name: pattern 6
    given: {a7: 0x99141d68a84849eb, s7: 0x7cb2540ecd438fb1, x0: -91}
    run: orw s7, a7<<3, ->x0
    expect: {x0: 0xffffffffcf43cff9}
  - name: pattern 7
    given: {a3: 0x7913a42c04c3d70, s7: -91, t: [24, 25, 26, 0x546b440bb4534ebc]}
    run: orw a3, t#4.sw<<10, ->s7
    expect: {s7: 0xffffffffcd7efd70}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2e9649ddc90a4f24, a1: 0xfada45539dd85bb3, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x4c313227
  - name: bit 3
    run: 0x4c31322d
  - name: bit 6
    run: 0x4c313265
  - name: bit 14
    run: 0x4c317225
