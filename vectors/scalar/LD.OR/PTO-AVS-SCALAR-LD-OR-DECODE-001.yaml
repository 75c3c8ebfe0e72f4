id: PTO-AVS-SCALAR-LD-OR-DECODE-001
summary: The fixed bits and the fields of LD.OR
instruction: LD.OR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0xaa0, x1: -91, t: [0x52b0a6601e8866df], memory: {0xaa0: 581662dbc9287d32}}
    run: ld.or.aqrl [a7], t#1, ->x1
    expect: {x1: 0x327d28c9db621658, memory: {0xaa0: df76eadfe9aefd72}}
  - name: pattern 2
    given: {a6: 0xf5eea9ad14b044ad, s4: -91, x0: 0x538, memory: {0x538: 52ba31853120bca0}}
    run: ld.or.aqf [x0], a6, ->s4
    expect: {s4: 0xa0bc20318531ba52, memory: {0x538: fffeb195bda9fef5}}
  - name: pattern 3
    given: {a4: 0x848, s6: -91, x1: 0x8bf865fc9f5c182, memory: {0x848: fe5b7a6245e7a72b}}
    run: ld.or.rlf [a4], x1, ->s6
    expect: {s6: 0x2ba7e745627a5bfe, memory: {0x849: dbffeb5fe7bf}}
  - name: pattern 4
    given: {a0: -91, t: [24, 25, 26, 0x948], u: [28, 29, 0xfd564245a7f9e5c1], memory: {0x948: 75feec143682ed73}}
    run: ld.or [t#4], u#3, ->a0
    expect: {a0: 0x73ed823614ecfe75, memory: {0x948: f5fffdb777c2ffff}}
  - name: pattern 5
    given: {a5: 0x20c560447df69025, a6: 0x978, ra: -91, memory: {0x978: 2bd66940d33cb4ba}}
    run: ld.or.aqrlf [a6], a5, ->ra
    expect: {ra: 0xbab43cd34069d62b, memory: {0x978: 2fd6ff7dd77cf5}}
  - name: pattern 6
    given: {a1: 0x99a3b8578b8600e, x3: 0xa38, memory: {0xa38: c165803d6c98275c}}
    run: ld.or [x3], a1, ->discard28
    expect: {memory: {0xa38: cf65b87dedbbbf5d}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6f8, a1: 0x12ca6e42d9555a1b, a2: -91, memory: {0x6f8: 495e5d31e58d74e7}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x2c314203
  - name: bit 4
    run: 0x2c31421b
  - name: bit 5
    run: 0x2c31422b
  - name: bit 12
    run: 0x2c31520b
  - name: bit 31
    run: 0xac31420b
