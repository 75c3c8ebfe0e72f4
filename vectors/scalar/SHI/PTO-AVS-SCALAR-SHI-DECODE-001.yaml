id: PTO-AVS-SCALAR-SHI-DECODE-001
summary: The fixed bits and the fields of SHI
instruction: SHI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x928fd11d70f1a4bd, t: [24, 0xfffffffffffff9b8], memory: {0x4d8: 2bec}}
    run: shi a2, [t#2, 0x590]
    expect: {memory: {0x4d8: bda4}}
  - name: pattern 2
    given: {x2: 0xfffffffffffff822, t: [0xca0f67f71e4cf77d], memory: {0x6b4: 9927}}
    run: shi t#1, [x2, 0x749]
    expect: {memory: {0x6b4: 7df7}}
  - name: pattern 3
    given: {a3: 0x9b4, s7: 0xa86ac3b2617a36f3, memory: {0x61c: 55a6}}
    run: shi s7, [a3, -0x1cc]
    expect: {memory: {0x61c: f336}}
  - name: pattern 4
    given: {a5: 0x317255ddc508c9d8, s3: 0x16b4, memory: {0x6c6: 9b01}}
    run: shi a5, [s3, -0x7f7]
    expect: {memory: {0x6c6: d8c9}}
  - name: pattern 5
    given: {sp: 0x1276, a3: 0x3c8642695e725202, memory: {0x84a: c57c}}
    run: shi a3, [sp, -0x516]
    expect: {memory: {0x84a: 0252}}
  - name: pattern 6
    given: {a6: 0x1f2, a7: 0x90b8cbbdbfca8f5d, memory: {0x440: 277a}}
    run: shi a7, [a6, 0x127]
    expect: {memory: {0x440: 5d8f}}
  - name: pattern 7
    given: {s7: 0x854, t: [24, 25, 0xe57ef7e8803c3c52], memory: {0xa00: 7190}}
    run: shi t#3, [s7, 214]
    expect: {memory: {0xa00: 523c}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5b0acf42db500514, a1: 0x642, memory: {0x656: af62}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x1431105b
  - name: bit 2
    run: 0x1431105d
  - name: bit 3
    run: 0x14311051
  - name: bit 5
    run: 0x14311079
