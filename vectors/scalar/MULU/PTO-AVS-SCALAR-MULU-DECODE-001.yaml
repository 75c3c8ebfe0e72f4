id: PTO-AVS-SCALAR-MULU-DECODE-001
summary: The fixed bits and the fields of MULU
instruction: MULU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s6: -91, x1: 0x88509c77f09fad03, u: [0x895b0f266c824829]}
    run: mulu x1, u#1, ->s6
    expect: {s6: 0xbd3e346791c18d7b}
  - name: pattern 2
    given: {a3: 0xf7ef33e8d7e265f1, s1: -91, s2: 0x4bac7050beb039a1}
    run: mulu a3, s2, ->s1
    expect: {s1: 0x4c923c2021c4c591}
  - name: pattern 3
    given: {a3: -91, ra: 0xd61cf809155a44cd, x3: 0x68af79cd35fdc057}
    run: mulu ra, x3, ->a3
    expect: {a3: 0x9435e2b764e021ab}
  - name: pattern 4
    given: {a0: 0x4b7b411306186a59, s0: -91, s8: 0x92ee2473e5c226bd}
    run: mulu s8, a0, ->s0
    expect: {s0: 0x27309d905441b9b5}
  - name: pattern 5
    given: {s3: 0x65630b487101324, s5: 0x3c3e35064da60d24}
    run: mulu s3, s5, ->u
    expect: {u: [0xb75655450c938510]}
  - name: pattern 6
    given: {s0: 0x2c5d0690906eec18, s7: -91, t: [0xf85291a432c4d7bf]}
    run: mulu t#1, s0, ->s7
    expect: {s7: 0xb74865925d6a4de8}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x55ab7097c926acb3, a1: 0x1cb62902ea40797c, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 14
    run: 0x00315247
  - name: bit 25
    run: 0x02311247
  - name: bit 26
    run: 0x04311247
  - name: bit 27
    run: 0x08311247
  - name: bit 28
    run: 0x10311247
  - name: bit 29
    run: 0x20311247
  - name: bit 30
    run: 0x40311247
  - name: bit 31
    run: 0x80311247
