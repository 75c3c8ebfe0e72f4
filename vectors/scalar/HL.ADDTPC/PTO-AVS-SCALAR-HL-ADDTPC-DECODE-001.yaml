id: PTO-AVS-SCALAR-HL-ADDTPC-DECODE-001
summary: The fixed bits and the fields of HL.ADDTPC
instruction: HL.ADDTPC
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: -91}
    run: hl.addtpc -0x128786e8, ->sp
    expect: {sp: 0xfffffed787918100}
  - name: pattern 2
    given: {x1: -91}
    run: hl.addtpc 0x3ae882aa, ->x1
    expect: {x1: 0x3ae882aa100}
  - name: pattern 3
    given: {a6: -91}
    run: hl.addtpc 0xb96b66e, ->a6
    expect: {a6: 0xb96b66e100}
  - name: pattern 4
    run: hl.addtpc 0x543b6b4b, ->t
    expect: {t: [0x543b6b4b100]}
  - name: pattern 5
    given: {s3: -91}
    run: hl.addtpc -0x2cfa404c, ->s3
    expect: {s3: 0xfffffd305bfb4100}
  - name: pattern 6
    given: {x3: -91}
    run: hl.addtpc -0x1528bbaf, ->x3
    expect: {x3: 0xfffffead74451100}
  - name: pattern 7
    given: {s7: -91}
    run: hl.addtpc -0x5bddea5b, ->s7
    expect: {s7: 0xfffffa42215a5100}
  - name: pattern 8
    given: {a6: -91}
    run: hl.addtpc 0x15cdc8d7, ->a6
    expect: {a6: 0x15cdc8d7100}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xd63531064fee
  - name: bit 17
    run: 0xd63531054fee
  - name: bit 18
    run: 0xd63531034fee
  - name: bit 19
    run: 0xd635310f4fee
  - name: bit 21
    run: 0xd63531274fee
  - name: bit 22
    run: 0xd63531474fee
