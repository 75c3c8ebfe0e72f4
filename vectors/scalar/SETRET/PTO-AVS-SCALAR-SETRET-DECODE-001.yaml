id: PTO-AVS-SCALAR-SETRET-DECODE-001
summary: "SETRET: encoding"
instruction: SETRET
origin: avs fill, with the model's results
given: {ra: -91}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of setret 0xd463a, ->ra
    run: setret 0xd463a, ->ra
    expect: {ra: 0x1a8d74}
  - name: the fields of setret 0x38ab5, ->ra
    run: setret 0x38ab5, ->ra
    expect: {ra: 0x7166a}
  - name: the fields of setret 0x27ce2, ->ra
    run: setret 0x27ce2, ->ra
    expect: {ra: 0x4fac4}
  - name: the fields of setret 0x82d5d, ->ra
    run: setret 0x82d5d, ->ra
    expect: {ra: 0x105bba}
  - name: the fields of setret 0xcf381, ->ra
    run: setret 0xcf381, ->ra
    expect: {ra: 0x19e802}
  - name: the fields of setret 0x7914e, ->ra
    run: setret 0x7914e, ->ra
    expect: {ra: 0xf239c}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 2 inverted
    run: 0x0c373503
  - name: bit 5 inverted
    run: 0x0c373527
  - name: bit 6 inverted
    run: 0x0c373547
