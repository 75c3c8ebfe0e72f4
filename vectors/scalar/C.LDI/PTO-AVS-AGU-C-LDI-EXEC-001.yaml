id: PTO-AVS-AGU-C-LDI-EXEC-001
summary: "C.LDI: elements, lanes"
instruction: C.LDI
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x7d0, memory: {0x7be: d61b000000000000 00809454}}
    run: c.ldi [a0, -2], ->t
    expect: {t: [0x8000000000000000]}
  - name: the largest
    given: {a0: 0x650, memory: {0x65e: a8bfffffffffffff ff7ff2a5}}
    run: c.ldi [a0, 2], ->t
    expect: {t: [0x7fffffffffffffff]}
  - name: mixed bytes
    given: {a0: 0x720, memory: {0x73e: e6b629893f0b9bbc acc59ab3}}
    run: c.ldi [a0, 4], ->t
    expect: {t: [0xc5acbc9b0b3f8929]}
  - name: their complement
    given: {a0: 0x658, memory: {0x616: c9c7d676c0f46443 533a6d4b}}
    run: c.ldi [a0, -8], ->t
    expect: {t: [0x3a534364f4c076d6]}
  - name: zero, from address 0
    given: {a0: 112}
    run: c.ldi [a0, -14], ->t
    expect: {t: [0]}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x5c0, a1: 0x6b8, memory: {0x600: 1789b874a191c189, 0x688: 5bb5474eb5c0e43c}}
    run: c.ldi [sp, 8], ->t; c.movr t#1, ->a0; c.ldi [a1, -6], ->t; c.movr t#1, ->a2
    expect: {a0: 0x89c191a174b88917, a2: 0x3ce4c0b54e47b55b, t: [0x3ce4c0b54e47b55b, 0x89c191a174b88917]}
