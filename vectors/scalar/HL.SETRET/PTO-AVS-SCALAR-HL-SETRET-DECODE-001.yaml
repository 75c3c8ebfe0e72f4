id: PTO-AVS-SCALAR-HL-SETRET-DECODE-001
summary: The fixed bits and the fields of HL.SETRET
instruction: HL.SETRET
origin: avs fill, with the model's results
given: {ra: -91}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    run: hl.setret 0xeb3035a1, ->ra
    expect: {ra: 0x1d6606c42}
  - name: pattern 2
    run: hl.setret 0x574c8386, ->ra
    expect: {ra: 0xae99080c}
  - name: pattern 3
    run: hl.setret 0xb1c1545c, ->ra
    expect: {ra: 0x16382a9b8}
  - name: pattern 4
    run: hl.setret 0x102b7b13, ->ra
    expect: {ra: 0x2056f726}
  - name: pattern 5
    run: hl.setret 0x84f380aa, ->ra
    expect: {ra: 0x109e70254}
  - name: pattern 6
    run: hl.setret 0xa8cec60, ->ra
    expect: {ra: 0x1519d9c0}
  - name: pattern 7
    run: hl.setret 0x6c160a5d, ->ra
    expect: {ra: 0xd82c15ba}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xd85d550681ce
  - name: bit 17
    run: 0xd85d550581ce
  - name: bit 18
    run: 0xd85d550381ce
  - name: bit 19
    run: 0xd85d550f81ce
  - name: bit 21
    run: 0xd85d552781ce
  - name: bit 22
    run: 0xd85d554781ce
