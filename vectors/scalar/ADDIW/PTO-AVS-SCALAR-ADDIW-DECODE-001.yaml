id: PTO-AVS-SCALAR-ADDIW-DECODE-001
summary: The fixed bits and the fields of ADDIW
instruction: ADDIW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0x428cbd47f8da2e78, a7: -91}
    run: addiw a6, 0xb36, ->a7
    expect: {a7: 0xfffffffff8da39ae}
  - name: pattern 2
    given: {s5: -91, x2: 0x83c586f88cc0a223}
    run: addiw x2, 0xeda, ->s5
    expect: {s5: 0xffffffff8cc0b0fd}
  - name: pattern 3
    given: {sp: -91, a4: 0x91f80d231b9279a6}
    run: addiw a4, 0xc29, ->sp
    expect: {sp: 0x1b9285cf}
  - name: pattern 4
    given: {t: [24, 25, 26, 0xffe0bc84d613a91c]}
    run: addiw t#4, 2, ->u
    expect: {u: [0xffffffffd613a91e]}
  - name: pattern 5
    given: {a0: -91, s6: 0xcd89e9f41946ca58}
    run: addiw s6, 0x1b9, ->a0
    expect: {a0: 0x1946cc11}
  - name: pattern 6
    given: {a3: -91, a7: 0x414e7707864cb898}
    run: addiw a7, 0x544, ->a3
    expect: {a3: 0xffffffff864cbddc}
  - name: pattern 7
    given: {a2: 0xcdb7b51c9ea152fa}
    run: addiw a2, 0x2c5, ->u
    expect: {u: [0xffffffff9ea155bf]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x74e3bafb12020303, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x5be101b1
  - name: bit 3
    run: 0x5be101bd
