id: PTO-AVS-SCALAR-ADDTPC-DECODE-001
summary: The fixed bits and the fields of ADDTPC
instruction: ADDTPC
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s5: -91}
    run: addtpc 0x23e2d, ->s5
    expect: {s5: 0x23e2d100}
  - name: pattern 2
    given: {x0: -91}
    run: addtpc -0x73e64, ->x0
    expect: {x0: 0xffffffff8c19c100}
  - name: pattern 3
    given: {a5: -91}
    run: addtpc 0x725a0, ->a5
    expect: {a5: 0x725a0100}
  - name: pattern 4
    run: addtpc -0x2af9d, ->u
    expect: {u: [0xffffffffd5063100]}
  - name: pattern 5
    given: {sp: -91}
    run: addtpc 0x14cdb, ->sp
    expect: {sp: 0x14cdb100}
  - name: pattern 6
    given: {a7: -91}
    run: addtpc 0x68240, ->a7
    expect: {a7: 0x68240100}
  - name: pattern 7
    run: addtpc -0x744ea, ->discard26
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0xbd1b3103
  - name: bit 5
    run: 0xbd1b3127
  - name: bit 6
    run: 0xbd1b3147
