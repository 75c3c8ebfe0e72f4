id: PTO-AVS-SCALAR-LDI-U-DECODE-001
summary: The fixed bits and the fields of LDI.U
instruction: LDI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, s7: 0x50b, memory: {0x9e8: 17cea9cc04a72ca3}}
    run: ldi.u [s7, 0x4dd], ->a6
    expect: {a6: 0xa32ca704cca9ce17}
  - name: pattern 2
    given: {sp: -91, a4: 0xe3e, memory: {0x748: c77aad4f4c981d80}}
    run: ldi.u [a4, -0x6f6], ->sp
    expect: {sp: 0x801d984c4fad7ac7}
  - name: pattern 3
    given: {a1: -91, s6: 0xdf, memory: {0x480: 51a99f49fa238c0a}}
    run: ldi.u [s6, 0x3a1], ->a1
    expect: {a1: 0xa8c23fa499fa951}
  - name: pattern 4
    given: {s1: 0x2c9, x0: -91, memory: {0x4e0: 375e0dfd75c83f46}}
    run: ldi.u [s1, 0x217], ->x0
    expect: {x0: 0x463fc875fd0d5e37}
  - name: pattern 5
    given: {s1: 0x874, s3: -91, memory: {0x520: 072981099def8e1b}}
    run: ldi.u [s1, -0x354], ->s3
    expect: {s3: 0x1b8eef9d09812907}
  - name: pattern 6
    given: {a1: 0x4b6, memory: {0x608: 6dc323f56ca25019}}
    run: ldi.u [a1, 0x152], ->u
    expect: {u: [0x1950a26cf523c36d]}
  - name: pattern 7
    given: {s6: -91, t: [24, 0x630], memory: {0x490: 17e6c0c7281050d6}}
    run: ldi.u [t#2, -0x1a0], ->s6
    expect: {s6: 0xd6501028c7c0e617}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa3c, a1: -91, memory: {0xa40: 91c742426a926a7e}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x004131ab
  - name: bit 2
    run: 0x004131ad
